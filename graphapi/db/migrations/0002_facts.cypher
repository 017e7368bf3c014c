// The stored facts, from which everything else is derived.
CREATE CONSTRAINT dossier_key IF NOT EXISTS FOR (n:Dossier) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT handle_key IF NOT EXISTS FOR (n:Handle) REQUIRE n.key IS UNIQUE;

// Held, and never committed, by the one command that is writing.
CREATE CONSTRAINT write_lock_key IF NOT EXISTS FOR (n:WriteLock) REQUIRE n.key IS UNIQUE;
