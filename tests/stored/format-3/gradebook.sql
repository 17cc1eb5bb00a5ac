BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL);
INSERT INTO "alembic_version" VALUES('e43177bfe90b');
CREATE TABLE assignment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL UNIQUE, duedate DATETIME,
    course_id VARCHAR(128) NOT NULL REFERENCES course (id));
INSERT INTO "assignment" VALUES('e0c4f824740847fa90e4170dd85c6377','stats',NULL,'toy');
CREATE TABLE base_cell (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL,
    notebook_id VARCHAR(32) NOT NULL REFERENCES notebook (id), type VARCHAR(50),
    UNIQUE (name, notebook_id, type));
INSERT INTO "base_cell" VALUES('298207dd972b47438b3de62c0b7f951d','written','2a60cd4caff449139122dca5e34e3840','SolutionCell');
INSERT INTO "base_cell" VALUES('35639909ffb544218fb73f0973435eee','written','2a60cd4caff449139122dca5e34e3840','GradeCell');
INSERT INTO "base_cell" VALUES('01ca13bfefaf42fab28fd3ad78aa830b','mean-answer','2a60cd4caff449139122dca5e34e3840','SolutionCell');
INSERT INTO "base_cell" VALUES('3418d065f5b940618ff6e26ca06ef25e','mean','2a60cd4caff449139122dca5e34e3840','GradeCell');
INSERT INTO "base_cell" VALUES('8cf686b048644bb69f3a02f20f2a7f49','centred-answer','2a60cd4caff449139122dca5e34e3840','SolutionCell');
INSERT INTO "base_cell" VALUES('cedfe0cdfd66487a9cd5a6fce8276cb2','centred','2a60cd4caff449139122dca5e34e3840','GradeCell');
INSERT INTO "base_cell" VALUES('5f98b5bf622042b6a36a748b41519a94','hit_rate-answer','2a60cd4caff449139122dca5e34e3840','SolutionCell');
INSERT INTO "base_cell" VALUES('9d2252203c5d438981918cfe860fe387','hit_rate','2a60cd4caff449139122dca5e34e3840','GradeCell');
CREATE TABLE comment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, notebook_id VARCHAR(32) REFERENCES submitted_notebook (id),
    cell_id VARCHAR(32) REFERENCES base_cell (id), auto_comment TEXT, manual_comment TEXT,
    UNIQUE (cell_id, notebook_id));
INSERT INTO "comment" VALUES('7e5f80c620f3440499ced125aa892ab5','5a7eab1633004106a71402b62f1123f3','01ca13bfefaf42fab28fd3ad78aa830b',NULL,NULL);
INSERT INTO "comment" VALUES('93fd5913fd97459d9f44ae22421f3701','5a7eab1633004106a71402b62f1123f3','8cf686b048644bb69f3a02f20f2a7f49',NULL,NULL);
INSERT INTO "comment" VALUES('54c64aeff6024a018037267b27f910e4','5a7eab1633004106a71402b62f1123f3','5f98b5bf622042b6a36a748b41519a94',NULL,NULL);
INSERT INTO "comment" VALUES('f13da9373df94286b1bece041be8ee8e','5a7eab1633004106a71402b62f1123f3','298207dd972b47438b3de62c0b7f951d',NULL,NULL);
INSERT INTO "comment" VALUES('dfc4054ebac14d16b2027a4f51291d96','b52e6447af0b4def81d5fc5335ed1ee2','01ca13bfefaf42fab28fd3ad78aa830b',NULL,NULL);
INSERT INTO "comment" VALUES('b878850b46214a63ad7bf5c3a5d6d1bc','b52e6447af0b4def81d5fc5335ed1ee2','8cf686b048644bb69f3a02f20f2a7f49',NULL,NULL);
INSERT INTO "comment" VALUES('033792a8658c448cb23b8583e2870e0a','b52e6447af0b4def81d5fc5335ed1ee2','5f98b5bf622042b6a36a748b41519a94',NULL,NULL);
INSERT INTO "comment" VALUES('0b962babc0a44dd0bcef8d6aac31998c','b52e6447af0b4def81d5fc5335ed1ee2','298207dd972b47438b3de62c0b7f951d',NULL,NULL);
CREATE TABLE course (id VARCHAR(128) NOT NULL PRIMARY KEY);
INSERT INTO "course" VALUES('toy');
CREATE TABLE course_change (
    lesson TEXT NOT NULL,
    number INTEGER NOT NULL,
    at TEXT NOT NULL,
    marker TEXT NOT NULL,
    student_id TEXT NOT NULL,  -- empty for an item of a rubric
    task TEXT NOT NULL,        -- empty for flags
    body TEXT NOT NULL         -- a gradebook.marking.journal.Change, as JSON
);
INSERT INTO "course_change" VALUES('stats',1,'2026-12-29T13:59:17+00:00','Simulated marker','','written','{"type": "item", "before": null, "after": {"id": "example", "points": -0.25, "ticked": ["Give an example.", "\u05d4\u05d1\u05d9\u05d0\u05d5 \u05d3\u05d5\u05d2\u05de\u05d4."], "unticked": ["", ""], "guide": ["", ""]}, "place": 2}');
INSERT INTO "course_change" VALUES('stats',2,'2026-12-29T13:59:17+00:00','Simulated marker','012345674','written','{"type": "mark", "before": ["9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e", [null, null, null, 2.0, [null, "", "", {}, false]], true], "after": ["9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e", [1.25, null, "\u05d9\u05e4\u05d4 \u05de\u05d0\u05d5\u05d3", 2.0, [1.25, "Simulated marker", "2026-12-29T13:59:17+00:00", {"outliers": true, "example": true}, true]], false], "shown": "9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e", "text": "Outliers"}');
INSERT INTO "course_change" VALUES('stats',3,'2026-12-29T13:59:17+00:00','Simulated marker','312345622','written','{"type": "mark", "before": ["06598d480e8203e11edd5f961c2f1b0539f2afd16ed45d8d2b538e01773e532d", [null, null, null, 2.0, [null, "", "", {}, false]], true], "after": ["06598d480e8203e11edd5f961c2f1b0539f2afd16ed45d8d2b538e01773e532d", [0.5, null, null, 2.0, [0.5, "Simulated marker", "2026-12-29T13:59:17+00:00", {"median": true}, true]], false], "shown": "06598d480e8203e11edd5f961c2f1b0539f2afd16ed45d8d2b538e01773e532d", "text": "Skew"}');
INSERT INTO "course_change" VALUES('stats',4,'2026-12-29T13:59:18+00:00','Simulated marker','312345622','mean','{"type": "mark", "before": ["1f09a07d924d0dd9e77766b111a782704edcc3aec5b832b0348af496a26df906", [null, null, null, 2.0, [null, "", "", {}, false]], false], "after": ["1f09a07d924d0dd9e77766b111a782704edcc3aec5b832b0348af496a26df906", [1.0, null, null, 2.0, [1.0, "Simulated marker", "2026-12-29T13:59:18+00:00", {}, false]], false], "shown": "1f09a07d924d0dd9e77766b111a782704edcc3aec5b832b0348af496a26df906", "text": "def mean(values):\n    return (min(values) + max(values)) / 2"}');
INSERT INTO "course_change" VALUES('stats',4,'2026-12-29T13:59:18+00:00','Simulated marker','312345622','','{"type": "flags", "reasons": ["Moodle holds this as a draft."], "is_cleared": true}');
INSERT INTO "course_change" VALUES('stats',6,'2026-12-29T13:59:19+00:00','Simulated marker','012345674','written','{"type": "mark", "before": ["9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e", [1.25, null, "\u05d9\u05e4\u05d4 \u05de\u05d0\u05d5\u05d3", 2.0, [1.25, "Simulated marker", "2026-12-29T13:59:17+00:00", {"outliers": true, "example": true}, true]], true], "after": ["7efbb526528e74442ed255ea0b837411796a21dfeb3a2d3d2549fa30e64bca83", [2.0, null, null, 2.0, [2.0, "Simulated marker", "2026-12-29T13:59:19+00:00", {"outliers": true, "median": true}, true]], false], "shown": "7efbb526528e74442ed255ea0b837411796a21dfeb3a2d3d2549fa30e64bca83", "text": "Outliers; the median"}');
CREATE TABLE course_enrolment (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    student TEXT NOT NULL,              -- a gradebook.students.Student, as JSON
    downloaded TEXT NOT NULL DEFAULT '',  -- format 1 only: digest of their files in Moodle
    PRIMARY KEY (lesson, student_id));
INSERT INTO "course_enrolment" VALUES('stats','312345622','{"id": "312345622", "name": "Student 02", "email": "", "participant": "12", "submitted_at": "2026-03-14T20:59:00Z", "extended_until": null, "is_draft": true, "worksheet_row": {"Identifier": "Participant 12", "Full name": "Student 02", "ID number": "312345622", "Email address": "", "Status": "Draft (not submitted) - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "Saturday, 14 March 2026, 10:59 PM", "Last modified (grade)": "-", "Feedback comments": ""}, "graded_at": null, "shows_nothing": false, "may_be_withdrawn": false, "lms_id": "", "canvas_row": {}}','');
INSERT INTO "course_enrolment" VALUES('stats','012345674','{"id": "012345674", "name": "Student 01", "email": "", "participant": "11", "submitted_at": "2026-03-15T20:59:00Z", "extended_until": null, "is_draft": false, "worksheet_row": {"Identifier": "Participant 11", "Full name": "Student 01", "ID number": "012345674", "Email address": "", "Status": "Submitted for grading - -", "Grade": "", "Maximum grade": "100.00", "Grade can be changed": "Yes", "Last modified (submission)": "Sunday, 15 March 2026, 10:59 PM", "Last modified (grade)": "-", "Feedback comments": ""}, "graded_at": null, "shows_nothing": false, "may_be_withdrawn": false, "lms_id": "", "canvas_row": {}}','');
CREATE TABLE course_format (version INTEGER NOT NULL);
INSERT INTO "course_format" VALUES(3);
CREATE TABLE course_import (
    lesson TEXT NOT NULL,
    number INTEGER NOT NULL,
    at TEXT NOT NULL,
    zone TEXT NOT NULL,      -- TIME_ZONE as it was
    body TEXT NOT NULL,      -- a gradebook.ledger.Import, as JSON
    undone BOOLEAN NOT NULL,
    PRIMARY KEY (lesson, number));
INSERT INTO "course_import" VALUES('stats',1,'2026-12-29T13:59:15.923127+00:00','Asia/Jerusalem','{"source":"one.zip, one.csv","entries":[{"students":["012345674"],"content":"5280f312a4d5aeda901068acf873ab4d39d0cd36a35b117faca14ce207134957","work":"2400dc54239d84a5bb70e6d41ac60b8447def3330cd73b108768cb73f1e793c7","how":"seen","time":"2026-03-14T20:59:00Z","lms":"Moodle","serial":202603142259,"address":"","doubt":null,"names":"hw.ipynb","typed":"","exchange":{},"replaces":"","number":0},{"students":["312345622"],"content":"2324f2c57f9ef371cc147e9a1b10a559b808169ad9396291c77e1cd3c71eeb56","work":"647f937d65e59cc5733240e757e967b6f348356d584ef4b4a5dea0d06be60964","how":"seen","time":"2026-03-14T20:59:00Z","lms":"Moodle","serial":202603142259,"address":"","doubt":null,"names":"hw.ipynb","typed":"","exchange":{},"replaces":"","number":0}],"students":[{"id":"012345674","name":"Student 01","email":"","participant":"11","submitted_at":"2026-03-14T20:59:00Z","extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 11","Full name":"Student 01","ID number":"012345674","Email address":"","Status":"Submitted for grading - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"Saturday, 14 March 2026, 10:59 PM","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":false,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}},{"id":"312345622","name":"Student 02","email":"","participant":"12","submitted_at":"2026-03-14T20:59:00Z","extended_until":null,"is_draft":true,"worksheet_row":{"Identifier":"Participant 12","Full name":"Student 02","ID number":"312345622","Email address":"","Status":"Draft (not submitted) - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"Saturday, 14 March 2026, 10:59 PM","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":false,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}}],"teams":[],"removed":[],"has_roster":true}',0);
INSERT INTO "course_import" VALUES('stats',2,'2026-12-29T13:59:18.535562+00:00','Asia/Jerusalem','{"source":"two.zip, two.csv","entries":[{"students":["012345674"],"content":"8475f742bd4d18a82316520906ee2962a4f6c9941ced87abb93c95795f7a43a6","work":"f43b88877dfe66b9e66872f48fce4eaf956b60f71b069686d998c18b334ff966","how":"seen","time":"2026-03-15T20:59:00Z","lms":"Moodle","serial":202603152259,"address":"","doubt":null,"names":"hw.ipynb","typed":"","exchange":{},"replaces":"","number":0},{"students":["312345622"],"content":"2324f2c57f9ef371cc147e9a1b10a559b808169ad9396291c77e1cd3c71eeb56","work":"647f937d65e59cc5733240e757e967b6f348356d584ef4b4a5dea0d06be60964","how":"seen","time":"2026-03-14T20:59:00Z","lms":"Moodle","serial":202603142259,"address":"","doubt":null,"names":"hw.ipynb","typed":"","exchange":{},"replaces":"","number":0}],"students":[{"id":"012345674","name":"Student 01","email":"","participant":"11","submitted_at":"2026-03-15T20:59:00Z","extended_until":null,"is_draft":false,"worksheet_row":{"Identifier":"Participant 11","Full name":"Student 01","ID number":"012345674","Email address":"","Status":"Submitted for grading - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"Sunday, 15 March 2026, 10:59 PM","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":false,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}},{"id":"312345622","name":"Student 02","email":"","participant":"12","submitted_at":"2026-03-14T20:59:00Z","extended_until":null,"is_draft":true,"worksheet_row":{"Identifier":"Participant 12","Full name":"Student 02","ID number":"312345622","Email address":"","Status":"Draft (not submitted) - -","Grade":"","Maximum grade":"100.00","Grade can be changed":"Yes","Last modified (submission)":"Saturday, 14 March 2026, 10:59 PM","Last modified (grade)":"-","Feedback comments":""},"graded_at":null,"shows_nothing":false,"may_be_withdrawn":false,"lms_id":"","canvas_row":{}}],"teams":[],"removed":[],"has_roster":true}',0);
CREATE TABLE course_mark (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    task TEXT NOT NULL,
    answer TEXT NOT NULL,    -- its digest
    mark TEXT NOT NULL,      -- a gradebook.marks.Hand, as JSON
    PRIMARY KEY (lesson, student_id, task, answer));
INSERT INTO "course_mark" VALUES('stats','012345674','written','9074b3b2d6203fadd50be29802324f282bf566b81baa7879306ea7af9007bf1e','[1.25, null, "\u05d9\u05e4\u05d4 \u05de\u05d0\u05d5\u05d3", 2.0, [1.25, "Simulated marker", "2026-12-29T13:59:17+00:00", {"outliers": true, "example": true}, true]]');
CREATE TABLE course_outcome (
    lesson TEXT NOT NULL,
    content TEXT NOT NULL,
    checks TEXT NOT NULL,
    tasks TEXT NOT NULL,     -- JSON: task -> [the answer's digest, its score]
    PRIMARY KEY (lesson, content));
CREATE TABLE course_result (
    notebook_id TEXT NOT NULL PRIMARY KEY,  -- submitted_notebook.id
    content TEXT NOT NULL,                  -- digest of the files that were graded
    checks TEXT NOT NULL,                   -- digest of what graded them
    result TEXT NOT NULL,                   -- a judge.result.Result, as JSON
    marked TEXT NOT NULL, attempt TEXT NOT NULL DEFAULT '{}', out_of TEXT NOT NULL DEFAULT '{}', shared TEXT NOT NULL DEFAULT '{}', basis TEXT NOT NULL DEFAULT '{}', flags TEXT);
INSERT INTO "course_result" VALUES('b52e6447af0b4def81d5fc5335ed1ee2','2324f2c57f9ef371cc147e9a1b10a559b808169ad9396291c77e1cd3c71eeb56','5a3c9bc4fc4edf77f8a3841d41433c358596df54d8e0f104cb064e8af69acd5f','{"status": "graded", "language": "en", "verdicts": [{"name": "mean", "status": "failed", "score": 0.5, "max_score": 2, "reasons": [["That is the middle of the range.", "\u05d6\u05d4 \u05d0\u05de\u05e6\u05e2 \u05d4\u05d8\u05d5\u05d5\u05d7."]], "mistake": "midrange", "example": ["mean([9, 1, 3])", "4.33333333333", "5.0"], "line": "", "aspects": [[["The sum over the count", "\u05d4\u05e1\u05db\u05d5\u05dd \u05d7\u05dc\u05e7\u05d9 \u05d4\u05db\u05de\u05d5\u05ea"], false], [["Negative values", "\u05e2\u05e8\u05db\u05d9\u05dd \u05e9\u05dc\u05d9\u05dc\u05d9\u05d9\u05dd"], false]], "see": "the-mean", "code": "def mean(values):\n    return (min(values) + max(values)) / 2", "further": [], "is_constant": false}, {"name": "centred", "status": "passed", "score": 3, "max_score": 3, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Distances above the mean", "\u05de\u05e8\u05d7\u05e7\u05d9\u05dd \u05de\u05e2\u05dc \u05d4\u05de\u05de\u05d5\u05e6\u05e2"], true]], "see": "the-mean", "code": "def centred(values):\n    return np.array(values) - np.mean(values)", "further": [], "is_constant": false}, {"name": "hit_rate", "status": "passed", "score": 5, "max_score": 5, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Hits over wanted", "\u05e4\u05d2\u05d9\u05e2\u05d5\u05ea \u05d7\u05dc\u05e7\u05d9 \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Nothing is wanted", "\u05d0\u05d9\u05df \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Other labels", "\u05ea\u05d5\u05d5\u05d9\u05d5\u05ea \u05d0\u05d7\u05e8\u05d5\u05ea"], true]], "see": "the-mean", "code": "def hit_rate(wanted, found):\n    wanted, found = np.array(wanted) == 1, np.array(found) == 1\n    return (wanted & found).sum() / wanted.sum()", "further": [], "is_constant": false}], "written": {"written": "Skew"}, "other_code": "", "notes": [], "doubts": [], "sandboxed": true, "aside": {"text": "", "pictures": {}, "misplaced": []}}','{"written":"06598d480e8203e11edd5f961c2f1b0539f2afd16ed45d8d2b538e01773e532d","mean":"1f09a07d924d0dd9e77766b111a782704edcc3aec5b832b0348af496a26df906"}','{"content": "", "time": null, "partners": [], "address": "", "is_withdrawn": false, "doubts": [], "work": "647f937d65e59cc5733240e757e967b6f348356d584ef4b4a5dea0d06be60964", "why": null, "uncredited": []}','{"written":2.0,"mean":2.0}','{}','{"written":[0.5,"Simulated marker","2026-12-29T13:59:17+00:00",{"median":true},true],"mean":[1.0,"Simulated marker","2026-12-29T13:59:18+00:00",{},false]}','[[], ["Moodle holds this as a draft."]]');
INSERT INTO "course_result" VALUES('5a7eab1633004106a71402b62f1123f3','8475f742bd4d18a82316520906ee2962a4f6c9941ced87abb93c95795f7a43a6','5a3c9bc4fc4edf77f8a3841d41433c358596df54d8e0f104cb064e8af69acd5f','{"status": "graded", "language": "en", "verdicts": [{"name": "mean", "status": "passed", "score": 2, "max_score": 2, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["The sum over the count", "\u05d4\u05e1\u05db\u05d5\u05dd \u05d7\u05dc\u05e7\u05d9 \u05d4\u05db\u05de\u05d5\u05ea"], true], [["Negative values", "\u05e2\u05e8\u05db\u05d9\u05dd \u05e9\u05dc\u05d9\u05dc\u05d9\u05d9\u05dd"], true]], "see": "the-mean", "code": "def mean(values):\n    total = sum(values)\n    return total / len(values)", "further": [], "is_constant": false}, {"name": "centred", "status": "passed", "score": 3, "max_score": 3, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Distances above the mean", "\u05de\u05e8\u05d7\u05e7\u05d9\u05dd \u05de\u05e2\u05dc \u05d4\u05de\u05de\u05d5\u05e6\u05e2"], true]], "see": "the-mean", "code": "def centred(values):\n    return np.array(values) - np.mean(values)", "further": [], "is_constant": false}, {"name": "hit_rate", "status": "passed", "score": 5, "max_score": 5, "reasons": [], "mistake": null, "example": null, "line": "", "aspects": [[["Hits over wanted", "\u05e4\u05d2\u05d9\u05e2\u05d5\u05ea \u05d7\u05dc\u05e7\u05d9 \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Nothing is wanted", "\u05d0\u05d9\u05df \u05de\u05d1\u05d5\u05e7\u05e9\u05d9\u05dd"], true], [["Other labels", "\u05ea\u05d5\u05d5\u05d9\u05d5\u05ea \u05d0\u05d7\u05e8\u05d5\u05ea"], true]], "see": "the-mean", "code": "def hit_rate(wanted, found):\n    wanted, found = np.array(wanted) == 1, np.array(found) == 1\n    return (wanted & found).sum() / wanted.sum()", "further": [], "is_constant": false}], "written": {"written": "Outliers; the median"}, "other_code": "", "notes": [], "doubts": [], "sandboxed": true, "aside": {"text": "", "pictures": {}, "misplaced": []}}','{"written":"7efbb526528e74442ed255ea0b837411796a21dfeb3a2d3d2549fa30e64bca83"}','{"content": "", "time": null, "partners": [], "address": "", "is_withdrawn": false, "doubts": [], "work": "f43b88877dfe66b9e66872f48fce4eaf956b60f71b069686d998c18b334ff966", "why": null, "uncredited": []}','{"written":2.0}','{}','{"written":[2.0,"Simulated marker","2026-12-29T13:59:19+00:00",{"outliers":true,"median":true},true]}','[[], []]');
CREATE TABLE course_rubric (
    lesson TEXT NOT NULL,
    task TEXT NOT NULL,
    items TEXT NOT NULL,     -- a list of course.rubric.Item, as JSON
    authored TEXT NOT NULL,  -- the same, as rubric.toml last had them
    PRIMARY KEY (lesson, task));
INSERT INTO "course_rubric" VALUES('stats','written','[{"id":"outliers","points":1.5,"ticked":["You named outliers.","ציינתם ערכים חריגים."],"unticked":["What drags a mean?","מה גורר את הממוצע?"],"guide":["Accept skew too.",""]},{"id":"median","points":0.5,"ticked":["You offered the median.","הצעתם את החציון."],"unticked":["",""],"guide":["",""]},{"id":"example","points":-0.25,"ticked":["Give an example.","הביאו דוגמה."],"unticked":["",""],"guide":["",""]}]','[{"id":"outliers","points":1.5,"ticked":["You named outliers.","ציינתם ערכים חריגים."],"unticked":["What drags a mean?","מה גורר את הממוצע?"],"guide":["Accept skew too.",""]},{"id":"median","points":0.5,"ticked":["You offered the median.","הצעתם את החציון."],"unticked":["",""],"guide":["",""]}]');
CREATE TABLE course_score (
    lesson TEXT NOT NULL,
    student_id TEXT NOT NULL,
    percent_off FLOAT NOT NULL DEFAULT 0,  -- as it was last applied
    told TEXT,               -- the gradebook.moves.Score that was last reported, as JSON
    was TEXT,                -- the one before a change that is not reported yet
    PRIMARY KEY (lesson, student_id));
INSERT INTO "course_score" VALUES('stats','012345674',0.0,'["graded", 12.0, 12.0]',NULL);
INSERT INTO "course_score" VALUES('stats','312345622',0.0,'["graded", 9.5, 12.0]',NULL);
CREATE TABLE course_turn (
    page TEXT NOT NULL,
    queue TEXT NOT NULL,
    notebook_id TEXT NOT NULL,
    until FLOAT NOT NULL       -- seconds since 1970
);
CREATE TABLE grade (
    id VARCHAR(32) NOT NULL PRIMARY KEY, notebook_id VARCHAR(32) REFERENCES submitted_notebook (id),
    cell_id VARCHAR(32) REFERENCES base_cell (id), auto_score FLOAT, manual_score FLOAT,
    extra_credit FLOAT, needs_manual_grade BOOLEAN NOT NULL, UNIQUE (cell_id, notebook_id));
INSERT INTO "grade" VALUES('7f6666190f64432cbc5307d8adc63bd7','5a7eab1633004106a71402b62f1123f3','3418d065f5b940618ff6e26ca06ef25e',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('82e21c65574344cdb6090713104cd584','5a7eab1633004106a71402b62f1123f3','cedfe0cdfd66487a9cd5a6fce8276cb2',3.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('65752e6c2b444cd4ad726a094494ee90','5a7eab1633004106a71402b62f1123f3','9d2252203c5d438981918cfe860fe387',5.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('2e6e9c7a047c417784728722000437b5','5a7eab1633004106a71402b62f1123f3','35639909ffb544218fb73f0973435eee',NULL,2.0,NULL,0);
INSERT INTO "grade" VALUES('d9f72420373b4dadabb9e7ee889aaf9a','b52e6447af0b4def81d5fc5335ed1ee2','3418d065f5b940618ff6e26ca06ef25e',0.5,1.0,NULL,0);
INSERT INTO "grade" VALUES('18d1f8fa168f41b19769bb3c3dc0a9a4','b52e6447af0b4def81d5fc5335ed1ee2','cedfe0cdfd66487a9cd5a6fce8276cb2',3.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('dc4ff4bb876e4282875aef3addb511a1','b52e6447af0b4def81d5fc5335ed1ee2','9d2252203c5d438981918cfe860fe387',5.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('718824b54a8949f393a6cbdb1d4f4c63','b52e6447af0b4def81d5fc5335ed1ee2','35639909ffb544218fb73f0973435eee',NULL,0.5,NULL,0);
CREATE TABLE grade_cells (
    id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id), max_score FLOAT NOT NULL,
    cell_type VARCHAR(8) NOT NULL);
INSERT INTO "grade_cells" VALUES('35639909ffb544218fb73f0973435eee',2.0,'markdown');
INSERT INTO "grade_cells" VALUES('3418d065f5b940618ff6e26ca06ef25e',2.0,'code');
INSERT INTO "grade_cells" VALUES('cedfe0cdfd66487a9cd5a6fce8276cb2',3.0,'code');
INSERT INTO "grade_cells" VALUES('9d2252203c5d438981918cfe860fe387',5.0,'code');
CREATE TABLE notebook (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL,
    assignment_id VARCHAR(32) REFERENCES assignment (id), kernelspec VARCHAR(1024),
    UNIQUE (name, assignment_id));
INSERT INTO "notebook" VALUES('2a60cd4caff449139122dca5e34e3840','stats','e0c4f824740847fa90e4170dd85c6377','{"display_name": "Python 3", "language": "python", "name": "python3"}');
CREATE TABLE solution_cells (id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id));
INSERT INTO "solution_cells" VALUES('298207dd972b47438b3de62c0b7f951d');
INSERT INTO "solution_cells" VALUES('01ca13bfefaf42fab28fd3ad78aa830b');
INSERT INTO "solution_cells" VALUES('8cf686b048644bb69f3a02f20f2a7f49');
INSERT INTO "solution_cells" VALUES('5f98b5bf622042b6a36a748b41519a94');
CREATE TABLE source_cell (
    id VARCHAR(32) NOT NULL PRIMARY KEY, name VARCHAR(128) NOT NULL, cell_type VARCHAR(8) NOT NULL,
    locked BOOLEAN NOT NULL, source TEXT, checksum VARCHAR(128),
    notebook_id VARCHAR(32) REFERENCES notebook (id), UNIQUE (name, notebook_id));
INSERT INTO "source_cell" VALUES('87ea3f59386e4a10af5528f6d6fd3deb','written','markdown',0,'YOUR ANSWER HERE / כתבו כאן את תשובתכם','0238003a05ebe98fbaae599df1ea392c','2a60cd4caff449139122dca5e34e3840');
INSERT INTO "source_cell" VALUES('b44e719e29304024aed2fe72654c309d','mean-answer','code',0,'','561f96d5dd85125ced2a9ffac7ed5aba','2a60cd4caff449139122dca5e34e3840');
INSERT INTO "source_cell" VALUES('861d2032a7384c6d9419f58c76946ae1','mean','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','051a88467fb342f9396777f0e19526fe','2a60cd4caff449139122dca5e34e3840');
INSERT INTO "source_cell" VALUES('d2a98f1a9273472ba85a9ada91262984','centred-answer','code',0,'','63b1b4b2343fbae858fd3cac210daac7','2a60cd4caff449139122dca5e34e3840');
INSERT INTO "source_cell" VALUES('47c3c165c5cf474987cde0eae7cc2623','centred','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','581152ef36c68829e6ed41d0ceef49a8','2a60cd4caff449139122dca5e34e3840');
INSERT INTO "source_cell" VALUES('6c0ae4cc483d44a8ac853ebb77bf4048','hit_rate-answer','code',0,'','c772c3081ba35aa86d6fec1606f9bec8','2a60cd4caff449139122dca5e34e3840');
INSERT INTO "source_cell" VALUES('34fefce67d0746d186186e071922afcb','hit_rate','code',1,'raise RuntimeError("Only the course''s own engine grades this cell.")','5c143a4f3cb2c16fda38f858df66ae37','2a60cd4caff449139122dca5e34e3840');
CREATE TABLE student (
    id VARCHAR(128) NOT NULL PRIMARY KEY, first_name VARCHAR(128), last_name VARCHAR(128),
    email VARCHAR(128), lms_user_id VARCHAR(128));
INSERT INTO "student" VALUES('012345674',NULL,'Student 01',NULL,NULL);
INSERT INTO "student" VALUES('312345622',NULL,'Student 02',NULL,NULL);
CREATE TABLE submitted_assignment (
    id VARCHAR(32) NOT NULL PRIMARY KEY, assignment_id VARCHAR(32) REFERENCES assignment (id),
    student_id VARCHAR(128) REFERENCES student (id), timestamp DATETIME, extension DATETIME,
    UNIQUE (assignment_id, student_id));
INSERT INTO "submitted_assignment" VALUES('8ad4c7b4d6dd4291b7c4e8e59f908f33','e0c4f824740847fa90e4170dd85c6377','012345674','2026-03-15 20:59:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('1e0398477d644220b013fda42d4d3a2b','e0c4f824740847fa90e4170dd85c6377','312345622','2026-03-14 20:59:00.000000',NULL);
CREATE TABLE submitted_notebook (
    id VARCHAR(32) NOT NULL PRIMARY KEY,
    assignment_id VARCHAR(32) REFERENCES submitted_assignment (id),
    notebook_id VARCHAR(32) REFERENCES notebook (id), flagged BOOLEAN,
    late_submission_penalty FLOAT, UNIQUE (notebook_id, assignment_id));
INSERT INTO "submitted_notebook" VALUES('5a7eab1633004106a71402b62f1123f3','8ad4c7b4d6dd4291b7c4e8e59f908f33','2a60cd4caff449139122dca5e34e3840',0,NULL);
INSERT INTO "submitted_notebook" VALUES('b52e6447af0b4def81d5fc5335ed1ee2','1e0398477d644220b013fda42d4d3a2b','2a60cd4caff449139122dca5e34e3840',0,NULL);
CREATE TABLE task_cells (
    id VARCHAR(32) NOT NULL PRIMARY KEY REFERENCES base_cell (id), max_score FLOAT NOT NULL,
    cell_type VARCHAR(8) NOT NULL);
CREATE INDEX course_change_student ON course_change (lesson, student_id);
COMMIT;
