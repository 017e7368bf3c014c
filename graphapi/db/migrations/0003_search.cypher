CREATE FULLTEXT INDEX edit_text IF NOT EXISTS FOR (n:Edit) ON EACH [n.addedText, n.removedText]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-folding'}};
