// `graphapi embed` adds the vector indexes, since they depend on the model.
CREATE FULLTEXT INDEX paper_text IF NOT EXISTS FOR (n:Paper) ON EACH [n.label, n.abstract]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
CREATE FULLTEXT INDEX section_text IF NOT EXISTS FOR (n:Section) ON EACH [n.title, n.text]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
CREATE FULLTEXT INDEX review_text IF NOT EXISTS FOR (n:Review) ON EACH [n.title, n.text]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};

// Here every word counts: an edit may add "not", and an author be called An. The analyzer that keeps such words does not
// drop accents, so these properties are stored without. `valueChanges` is there for the words around each value,
// and `paperKey` to search within a few papers.
CREATE FULLTEXT INDEX edit_text IF NOT EXISTS FOR (n:Edit)
ON EACH [n.addedText, n.removedText, n.valueChanges, n.paperKey]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}};
CREATE FULLTEXT INDEX author_text IF NOT EXISTS FOR (n:Author) ON EACH [n.nameFolded]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}};
