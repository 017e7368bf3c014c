// Keys.
CREATE CONSTRAINT venue_key IF NOT EXISTS FOR (n:Venue) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT paper_key IF NOT EXISTS FOR (n:Paper) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT revision_key IF NOT EXISTS FOR (n:Revision) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT section_key IF NOT EXISTS FOR (n:Section) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT edit_key IF NOT EXISTS FOR (n:Edit) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT superseded_edit_key IF NOT EXISTS FOR (n:SupersededEdit) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT author_key IF NOT EXISTS FOR (n:Author) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT topic_key IF NOT EXISTS FOR (n:Topic) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT work_key IF NOT EXISTS FOR (n:Work) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT review_key IF NOT EXISTS FOR (n:Review) REQUIRE n.key IS UNIQUE;

// Keys that a merge has outdated.
CREATE CONSTRAINT paper_alias_key IF NOT EXISTS FOR (n:PaperAlias) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT revision_alias_key IF NOT EXISTS FOR (n:RevisionAlias) REQUIRE n.key IS UNIQUE;
CREATE INDEX wrote_name_key IF NOT EXISTS FOR ()-[r:WROTE]-() ON (r.nameKey);
CREATE INDEX cites_name_key IF NOT EXISTS FOR ()-[r:CITES]-() ON (r.nameKey);

// Orders.
CREATE INDEX paper_by_title IF NOT EXISTS FOR (n:Paper) ON (n.byTitle);
CREATE INDEX paper_by_revision_count IF NOT EXISTS FOR (n:Paper) ON (n.byRevisionCount);
CREATE INDEX paper_by_edit_count IF NOT EXISTS FOR (n:Paper) ON (n.byEditCount);
CREATE INDEX paper_by_last_revised IF NOT EXISTS FOR (n:Paper) ON (n.byLastRevised);
CREATE INDEX revision_by_number IF NOT EXISTS FOR (n:Revision) ON (n.byNumber);
CREATE INDEX revision_by_number_desc IF NOT EXISTS FOR (n:Revision) ON (n.byNumberDesc);
CREATE INDEX revision_by_time IF NOT EXISTS FOR (n:Revision) ON (n.byTime);
CREATE INDEX revision_by_time_desc IF NOT EXISTS FOR (n:Revision) ON (n.byTimeDesc);
CREATE INDEX revision_by_edit_count IF NOT EXISTS FOR (n:Revision) ON (n.byEditCount);
CREATE INDEX section_by_position IF NOT EXISTS FOR (n:Section) ON (n.byPosition);
CREATE INDEX edit_by_position IF NOT EXISTS FOR (n:Edit) ON (n.byPosition);
CREATE INDEX edit_by_time_desc IF NOT EXISTS FOR (n:Edit) ON (n.byTimeDesc);
CREATE INDEX edit_by_size IF NOT EXISTS FOR (n:Edit) ON (n.bySize);
CREATE INDEX author_by_name IF NOT EXISTS FOR (n:Author) ON (n.byName);
CREATE INDEX author_by_paper_count IF NOT EXISTS FOR (n:Author) ON (n.byPaperCount);
CREATE INDEX topic_by_paper_count IF NOT EXISTS FOR (n:Topic) ON (n.byPaperCount);
CREATE INDEX work_by_label IF NOT EXISTS FOR (n:Work) ON (n.byLabel);
CREATE INDEX work_by_cited_by_count IF NOT EXISTS FOR (n:Work) ON (n.byCitedByCount);
CREATE INDEX work_by_added_count IF NOT EXISTS FOR (n:Work) ON (n.byAddedCount);
CREATE INDEX review_by_time IF NOT EXISTS FOR (n:Review) ON (n.byTime);

// Filters.
CREATE INDEX paper_title_key IF NOT EXISTS FOR (n:Paper) ON (n.titleKey);
CREATE INDEX paper_decision IF NOT EXISTS FOR (n:Paper) ON (n.decision);
CREATE INDEX paper_year IF NOT EXISTS FOR (n:Paper) ON (n.year);
CREATE INDEX paper_idea_category IF NOT EXISTS FOR (n:Paper) ON (n.ideaCategory);
CREATE INDEX paper_revision_count IF NOT EXISTS FOR (n:Paper) ON (n.revisionCount);
CREATE INDEX paper_mean_rating IF NOT EXISTS FOR (n:Paper) ON (n.meanRating);
CREATE TEXT INDEX paper_decision_text_folded IF NOT EXISTS FOR (n:Paper) ON (n.decisionTextFolded);
CREATE TEXT INDEX paper_title_folded IF NOT EXISTS FOR (n:Paper) ON (n.titleFolded);
CREATE INDEX revision_time IF NOT EXISTS FOR (n:Revision) ON (n.time);
CREATE INDEX revision_number IF NOT EXISTS FOR (n:Revision) ON (n.number);
CREATE INDEX revision_stage IF NOT EXISTS FOR (n:Revision) ON (n.stage);
CREATE INDEX section_role IF NOT EXISTS FOR (n:Section) ON (n.role);
CREATE TEXT INDEX section_title_folded IF NOT EXISTS FOR (n:Section) ON (n.titleFolded);
CREATE INDEX edit_kind IF NOT EXISTS FOR (n:Edit) ON (n.kind);
CREATE INDEX edit_intent IF NOT EXISTS FOR (n:Edit) ON (n.intent);
CREATE INDEX edit_operation IF NOT EXISTS FOR (n:Edit) ON (n.operation);
CREATE INDEX edit_words_changed IF NOT EXISTS FOR (n:Edit) ON (n.wordsChanged);
CREATE INDEX edit_changes_value IF NOT EXISTS FOR (n:Edit) ON (n.changesValue);
CREATE INDEX edit_adds_citation IF NOT EXISTS FOR (n:Edit) ON (n.addsCitation);
CREATE INDEX edit_removes_citation IF NOT EXISTS FOR (n:Edit) ON (n.removesCitation);
CREATE INDEX edit_adds_link IF NOT EXISTS FOR (n:Edit) ON (n.addsLink);
CREATE TEXT INDEX author_name_folded IF NOT EXISTS FOR (n:Author) ON (n.nameFolded);
CREATE INDEX work_title_key IF NOT EXISTS FOR (n:Work) ON (n.titleKey);
CREATE INDEX review_type IF NOT EXISTS FOR (n:Review) ON (n.type);
