// Compiles only if the generated types are exact: an expected error that does not occur is an error too.

import type { VariablesOf } from "@graphql-typed-document-node/core";
import type { Revision, REVISIONS } from "./revisions";

type Variables = VariablesOf<typeof REVISIONS>;

export const label = (revision: Revision): string => revision.paper.label;
export const time = (revision: Revision): string | null | undefined => revision.time;
export const nested: Variables = { where: { stages: ["REBUTTAL"], paper: { not: { year: { min: 2025 } } } } };

// @ts-expect-error A time may be unknown.
export const sure = (revision: Revision): string => revision.time;
// @ts-expect-error The query does not select it.
export const key = (revision: Revision) => revision.key;
// @ts-expect-error There is no such stage.
export const wrong: Variables = { where: { stages: ["LUNCH"] } };
