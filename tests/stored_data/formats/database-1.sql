BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attempts (
	id INTEGER NOT NULL,
	learner TEXT NOT NULL,
	"key" TEXT NOT NULL,
	game TEXT NOT NULL,
	theme TEXT NOT NULL,
	source TEXT NOT NULL,
	shape TEXT NOT NULL,
	puzzle TEXT NOT NULL,
	correct BOOLEAN NOT NULL,
	first_try BOOLEAN NOT NULL,
	hinted BOOLEAN NOT NULL,
	rule TEXT,
	skill TEXT,
	lean INTEGER NOT NULL,
	difficulty DOUBLE NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE,
	CONSTRAINT attempts_once UNIQUE (learner, "key")
);
INSERT INTO "attempts" VALUES(1,'a68a1580a207a9d51f3e5bc8','a','zandari','sums','puzzle','shape a','{"game":"zandari","ask":"captures","table":"9H AS AD","card":"10C"}',1,1,0,NULL,NULL,0,0.25,1772366400.0);
INSERT INTO "attempts" VALUES(2,'a68a1580a207a9d51f3e5bc8','b','zandari','sums','puzzle','shape b','{"game":"zandari","ask":"captures","table":"9H AS AD","card":"10C"}',0,1,0,'one-set-only','aces',0,0.5,1772366460.0);
INSERT INTO "attempts" VALUES(3,'a68a1580a207a9d51f3e5bc8','c','pedro','bids','puzzle','shape c','{}',0,1,0,'too-high',NULL,1,0.5,1772366400.0);
INSERT INTO "attempts" VALUES(4,'a68a1580a207a9d51f3e5bc8','d','zandari','sums','class','shape d','{"game":"zandari","ask":"captures","table":"9H AS AD","card":"10C"}',0,1,0,'one-set-only',NULL,0,0.5,1772366400.0);
CREATE TABLE classes (
	id TEXT NOT NULL,
	code TEXT NOT NULL,
	secret_hash TEXT NOT NULL,
	title TEXT NOT NULL,
	rules TEXT NOT NULL,
	live TEXT,
	turn INTEGER NOT NULL,
	revealed BOOLEAN NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (code),
	UNIQUE (secret_hash)
);
INSERT INTO "classes" VALUES('ac81697d28a3e12a9a76e557','XRW3T3','f8ee85f59a75fdb3a3fbf0941423f26a65a8ed0a5f6d7ff832acd8edf5635499','Monday club','{"zandari": {"target": 21, "ace_eleven": true}}','{"set": "0ac2d7e6a1e90cc2b61b4673", "item": 0}',1,0);
CREATE TABLE devices (
	hash TEXT NOT NULL,
	learner TEXT,
	PRIMARY KEY (hash),
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('825c64c5925d261b2a8d2ac39bb0358542e501fccc000546dcc5d13ccfeea2cd','a68a1580a207a9d51f3e5bc8');
CREATE TABLE learners (
	id TEXT NOT NULL,
	state TEXT NOT NULL,
	move_hash TEXT,
	move_until DOUBLE,
	PRIMARY KEY (id),
	UNIQUE (move_hash)
);
INSERT INTO "learners" VALUES('a68a1580a207a9d51f3e5bc8','{"language":"fa","rules":{"zandari":{"target":21,"ace_eleven":true}},"preferences":{"deck":"four-colour","speed":2},"lessons":{"zandari/captures":{"1":true,"2":false}},"places":{"zandari":{"game":"zandari","lesson":"zandari/captures","step":"3"}},"games":{"zandari":{"rating":825.6,"rated":3,"answered":3,"right":1,"too_bold":0,"too_timid":0,"best_streak":7,"daily":"2026-03-01","last_theme":"sums","last_source":"class","history":[{"at":"2026-03-01T12:00:00Z","rated":1,"rating":899.7},{"at":"2026-03-01T12:01:00Z","rated":2,"rating":855.6},{"at":"2026-03-01T12:01:00Z","rated":3,"rating":825.6}],"skills":{"sums":{"tries":3,"right":1,"misses":1,"edge":-17.1,"review":{"due":"2026-03-01T12:10:00Z","last":"2026-03-01T12:00:00Z","phase":"learning","stability":0.212,"difficulty":6.4133}},"aces":{"tries":0,"right":0,"misses":1,"edge":-21.9,"review":{"due":"2026-03-01T12:11:00Z","last":"2026-03-01T12:01:00Z","phase":"learning","stability":0.212,"difficulty":6.4133}}},"misses":{"one-set-only":2},"mistakes":{"7977c8f79365":{"puzzle":{"game":"zandari","ask":"captures","table":"9H AS AD","card":"10C"},"theme":"sums","rule":"one-set-only","played":false,"at":"2026-03-01T12:01:00Z"},"8607d3cdb937":{"puzzle":{"game":"zandari","ask":"captures","table":"9H AS AD","card":"10C"},"theme":"sums","rule":"one-set-only","played":false,"at":"2026-03-01T12:00:00Z"}},"seen":["13a7146ced5a","7977c8f79365","8607d3cdb937"]},"pedro":{"rating":815.6,"rated":1,"answered":1,"right":0,"too_bold":1,"too_timid":0,"best_streak":0,"daily":null,"last_theme":"bids","last_source":"puzzle","history":[{"at":"2026-03-01T12:00:00Z","rated":1,"rating":815.6}],"skills":{"bids":{"tries":1,"right":0,"misses":1,"edge":-30.8,"review":{"due":"2026-03-01T12:10:00Z","last":"2026-03-01T12:00:00Z","phase":"learning","stability":0.212,"difficulty":6.4133}}},"misses":{"too-high":1},"mistakes":{},"seen":["8c596dfdc4a5"]}},"open_puzzles":{"zandari":{"key":"d","note":"یادداشت"}},"saved_games":{"pedro":{"version":3,"document":{"seed":9223372036854775808,"moves":["pass",7]}}}}',NULL,NULL);
CREATE TABLE members (
	learner TEXT NOT NULL,
	class_id TEXT NOT NULL,
	nickname TEXT NOT NULL,
	likeness TEXT NOT NULL,
	PRIMARY KEY (learner),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE,
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE,
	CONSTRAINT members_apart UNIQUE (class_id, likeness)
);
INSERT INTO "members" VALUES('a68a1580a207a9d51f3e5bc8','ac81697d28a3e12a9a76e557','ژاله','ژاله');
CREATE TABLE names (
	device TEXT NOT NULL,
	learner TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (device, learner),
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE,
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "names" VALUES('825c64c5925d261b2a8d2ac39bb0358542e501fccc000546dcc5d13ccfeea2cd','a68a1580a207a9d51f3e5bc8','Željka');
CREATE TABLE results (
	learner TEXT NOT NULL,
	set_id TEXT NOT NULL,
	item TEXT NOT NULL,
	game TEXT NOT NULL,
	skill TEXT NOT NULL,
	rule TEXT,
	right_first BOOLEAN NOT NULL,
	solved BOOLEAN NOT NULL,
	PRIMARY KEY (learner, set_id, item),
	FOREIGN KEY(learner) REFERENCES members (learner) ON DELETE CASCADE,
	FOREIGN KEY(set_id) REFERENCES sets (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('a68a1580a207a9d51f3e5bc8','0ac2d7e6a1e90cc2b61b4673','0','zandari','sums','one-set-only',0,0);
CREATE TABLE sets (
	id TEXT NOT NULL,
	class_id TEXT NOT NULL,
	name TEXT NOT NULL,
	puzzles TEXT NOT NULL,
	lessons TEXT NOT NULL,
	assigned BOOLEAN NOT NULL,
	made DOUBLE NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "sets" VALUES('0ac2d7e6a1e90cc2b61b4673','ac81697d28a3e12a9a76e557','Captures','[{"game": "zandari", "ask": "captures", "table": "9H AS AD", "card": "10C"}]','["zandari/captures"]',1,1.7981613722163143158e+09);
CREATE TABLE votes (
	learner TEXT NOT NULL,
	class_id TEXT NOT NULL,
	turn INTEGER NOT NULL,
	answer TEXT NOT NULL,
	correct BOOLEAN NOT NULL,
	PRIMARY KEY (learner),
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE,
	FOREIGN KEY(learner) REFERENCES members (learner) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES('a68a1580a207a9d51f3e5bc8','ac81697d28a3e12a9a76e557',1,'9H AS',1);
CREATE TABLE wrong_codes (
	asker TEXT NOT NULL,
	tries INTEGER NOT NULL,
	since DOUBLE NOT NULL,
	PRIMARY KEY (asker)
);
INSERT INTO "wrong_codes" VALUES('address e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',0,1.79816137222567081453e+09);
INSERT INTO "wrong_codes" VALUES('device 825c64c5925d261b2a8d2ac39bb0358542e501fccc000546dcc5d13ccfeea2cd',0,1.79816137222567081453e+09);
CREATE INDEX ix_wrong_codes_since ON wrong_codes (since);
CREATE INDEX ix_devices_learner ON devices (learner);
CREATE INDEX ix_sets_class_id ON sets (class_id);
CREATE INDEX ix_names_learner ON names (learner);
CREATE INDEX ix_results_set_id ON results (set_id);
CREATE INDEX ix_votes_turn ON votes (class_id, turn);
COMMIT;
