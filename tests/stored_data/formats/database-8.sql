BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
	at DOUBLE NOT NULL, guess DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	CONSTRAINT attempts_once UNIQUE (learner, "key")
);
INSERT INTO "attempts" VALUES(1,'2058db7dcb947cdf53f9db3b','puzzle 2e83a8a46b9e 0f29090231ad 6ac23605241b','zandari','best-capture','puzzle','best-capture[[6C, 7D, 10H], [4C, 6H, 9S, JC], [[3H, 3S, 4H, 5C, 5D, 7C, 7H, 7S, 8C, 8D, JD, QC, QD], [2C, 2D, 2S, 3D, 5H, 5S, 8H, 8S, 9D, 9H, 10C, 10D, 10S, JS, QH, QS, KD, KS, AC, AD, AH]], None, None, ''them'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"10H 6S 7D","hand":"JS 4S 6H 9C","piles":["3C 3H 4H 5D 5S 7C 7H 7S 8D 8S JD QD QS","2C 2D 2S 3D 5C 5H 8C 8H 9D 9H 10C 10D 10S JC QC QH KC KD AD AH AS"],"last_capture":"them","earlier":["10D takes 9D AD"]}',1,1,0,NULL,NULL,0,0.441,1.79884517158446693421e+09,0.25);
INSERT INTO "attempts" VALUES(2,'2058db7dcb947cdf53f9db3b','puzzle 61f7ac48657c c9a4534028ee 93f284559882','zandari','best-capture','puzzle','best-capture[[2C, 3C, 6D, 7H, QH, KS], [10D, JC, JS, QC], [[], [6C, 6H, 8D, 8H, 10C, 10H]], None, None, ''them'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"6S 3D KH QC 7C 2D","hand":"10S JD QD JH","piles":["","6C 6D 8C 8S 10C 10D"],"last_capture":"them"}',1,1,0,NULL,NULL,0,0.309,1.79884517307602190966e+09,0.5);
INSERT INTO "attempts" VALUES(3,'2058db7dcb947cdf53f9db3b','puzzle f6d30f64f201 ae3b774237d8 0dac34601729','zandari','best-capture','puzzle','best-capture[[5C, 7S, QD, AD], [10S, JH], [[4D, 4H, 7C, 8C, QC, QH, KD, KS, AS], [2C, 2D, 2H, 2S, 3C, 3D, 3H, 3S, 4C, 4S, 5D, 5H, 5S, 6C, 6D, 6H, 6S, 7D, 7H, 8D, 8H, 8S, 9C, 9D, 9H, 9S, 10C, 10D, JC, JD, JS, QS, KC, KH, AC, AH]], None, None, ''them'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"5H QS 7D AS","hand":"10D JC","piles":["4C 4S 7H 8H QC QH KD KS AD","2C 2D 2H 2S 3C 3D 3H 3S 4D 4H 5C 5D 5S 6C 6D 6H 6S 7C 7S 8C 8D 8S 9C 9D 9H 9S 10H 10S JD JH JS QD KC KH AC AH"],"last_capture":"them","earlier":["9D takes 9C","5H","QS","7D","AS"]}',1,1,0,NULL,NULL,0,0.446,1.79884517531033492083e+09,0.5);
INSERT INTO "attempts" VALUES(4,'2058db7dcb947cdf53f9db3b','puzzle 64d9e836301d a37549a5c40c 523095ccbaf9','zandari','best-capture','puzzle','best-capture[[5C, 6D, 8S, QD], [7D, JC, KD], [[], [2H, 4S, 6C]], None, None, ''them'', [[JD]], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"QS 6S 5D 8H","hand":"KS 7S JD","piles":["","2C 4H 6D"],"last_capture":"them","shown":["JS"],"earlier":["6D takes 2C 4H","5D","8H"]}',1,1,0,NULL,NULL,0,0.561,1.79884517717576694487e+09,0.333);
INSERT INTO "attempts" VALUES(5,'2058db7dcb947cdf53f9db3b','puzzle 6524159746d1 8c0cec51d4c6 1d5e34d18f2d','zandari','best-capture','puzzle','best-capture[[6C], [7D, JC], [[3C, 5D, 8C, 9D, 9H, AH, AS], [2H, 6D, 8D, 10D, 10H, JH, JS, KD, KS]], None, None, ''us'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"6S","hand":"7H JS","piles":["3S 5H 8S 9D 9H AC AD","2D 6H 8H 10D 10H JC JD KC KH"],"last_capture":"us","earlier":["KH","5H","KC takes KH","8S takes 3S 5H","6S"]}',1,1,0,NULL,NULL,0,0.375,1.79884517782643198972e+09,0.5);
INSERT INTO "attempts" VALUES(6,'2058db7dcb947cdf53f9db3b','puzzle adef25f29381 75d508a0d7af 3ac9631c5870','zandari','best-capture','puzzle','best-capture[[3C, AD], [2C, 3S, 9H, JC], [[2D, 2H, 2S, 4D, 4H, 5C, 5H, 8S, 9C, 9S, 10S, JS, QC, KC, KS, AC, AS], [4C, 4S, 5D, 5S, 6C, 6S, 7C, 7D, 7S, 8C, 8H, 10C, 10D, 10H, JD, JH, KD, KH]], None, None, ''them'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"3C AH","hand":"3S 9D 2C JC","piles":["2D 2H 2S 4D 4H 5C 5D 8S 9C 9S 10S JS QC KC KS AC AS","4C 4S 5H 5S 6C 6S 7C 7H 7S 8C 8D 10C 10D 10H JD JH KD KH"],"last_capture":"them","earlier":["AH"]}',1,1,0,NULL,NULL,0,0.46,1.79884517824251389511e+09,0.5);
INSERT INTO "attempts" VALUES(7,'2058db7dcb947cdf53f9db3b','puzzle 0ea6d55bc00b 46cfd2f26b74 fa7a50816348','zandari','best-capture','puzzle','best-capture[[QC, KD], [6D, JS], [[3H, 4D, 5H, 6C, 7C, 7H, 8C, 8H, JD, KH, KS, AC, AS], [2C, 2H, 2S, 3C, 3D, 3S, 4C, 4H, 4S, 5C, 5D, 5S, 7D, 8D, 8S, 9C, 9D, 9H, 10C, 10D, JC, JH, QD, QH, QS, AH]], None, None, ''them'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"KD QC","hand":"6D JS","piles":["3H 4D 5H 6C 7C 7H 8C 8H JD KH KS AC AS","2C 2H 2S 3C 3D 3S 4C 4H 4S 5C 5D 5S 7D 8D 8S 9C 9D 9H 10C 10D JC JH QD QH QS AH"],"last_capture":"them","earlier":["2H","5S","2C takes 2H","QC","5C takes 5S"]}',1,1,0,NULL,NULL,0,0.439,1.79884517844476103784e+09,0.5);
INSERT INTO "attempts" VALUES(8,'2058db7dcb947cdf53f9db3b','puzzle cf96403aa42d bdde389dee7a 77ebd10fb2c3','zandari','best-capture','puzzle','best-capture[[2C, KC], [5D, 7H, 8S, JS], [[2S, 3D, 3H, 7C, 7D, 10D, 10H, 10S, JD, KD, AS], []], None, None, ''us'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"KC 2C","hand":"5D 8S JS 7H","piles":["2S 3D 3H 7C 7D 10D 10H 10S JD KD AS",""],"last_capture":"us","earlier":["2C"]}',1,1,0,NULL,NULL,0,0.315,1.79884517900222396847e+09,0.25);
INSERT INTO "attempts" VALUES(9,'2058db7dcb947cdf53f9db3b','puzzle 5857a30f7f41 f88fe2eeff79 d9b575d88b87','zandari','best-capture','puzzle','best-capture[[4C, 9D, KH], [4H, JS], [[2D, 2H, 8H, 9S, AC], []], None, None, ''us'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"4H 9C KS","hand":"4S JD","piles":["2C 2S 8S 9D AH",""],"last_capture":"us","earlier":["2C takes 2S","AH","9D takes 8S AH","KS"]}',1,1,0,NULL,NULL,0,0.35,1.79884518018376398087e+09,0.5);
INSERT INTO "attempts" VALUES(10,'2058db7dcb947cdf53f9db3b','puzzle bcf4a7102778 ebdaf7287142 47f054a299c8','zandari','best-capture','puzzle','best-capture[[5C, 7C, QD, KH, AS], [6C, JS], [[4H, 4S, 8S, 9C, 9D, 9H, 9S, 10S, AC, AD], [3C, 3D, 4C, 4D, 5D, 5S, 6D, 6H, 7D, 8C, 8D, 10C, 10D, 10H, JD, QS, KC, AH]], None, None, ''us'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"QH 7C 5C AS KD","hand":"6C JS","piles":["4D 4S 8S 9C 9D 9H 9S 10S AC AH","3C 3H 4C 4H 5H 5S 6D 6H 7H 8C 8H 10C 10D 10H JH QS KC AD"],"last_capture":"us","earlier":["8C takes 8H","4S takes 4D","5C","AS","KD"]}',1,1,0,NULL,NULL,0,0.419,1.79884518553836393354e+09,0.5);
INSERT INTO "attempts" VALUES(11,'2058db7dcb947cdf53f9db3b','class ec6c11ed95689df96b9bc7f3 ee1383f57b15 8a0cce136cc4','zandari','best-capture','class','best-capture[[2C, 6C], [8D, JH, QH], [[3H, 3S, 5D, 5S, 10C, 10D, QC, QD, AH, AS], [2H, 2S, 3C, 5H, 6H, 6S, 7C, 7H, 8S, 9D, JD]], None, None, ''them'', [], []]','{"game":"zandari","ask":"best-capture","rules":{},"table":"6H 2H","hand":"8S JC QC","piles":["3C 3D 5D 5S 10H 10S QH QS AC AD","2C 2D 3H 5C 6C 6D 7C 7H 8D 9S JS"],"last_capture":"them","earlier":["JS takes 5C 6C 8D","6H","2H"]}',0,1,0,'keep-the-jack','jack-timing',0,0.392,1.7988451878728079796e+09,0.333);
INSERT INTO "attempts" VALUES(12,'b02fda5d35667c51aa6b0c0e','meanwhile','zandari','sums','puzzle','shape meanwhile','{"game":"zandari","ask":"captures","table":"9H AS AD","card":"10C","n":"meanwhile"}',1,1,0,NULL,NULL,0,0.5,1772366400.0,0.0);
CREATE TABLE bookmarks (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE classes (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	secret_hash TEXT NOT NULL, 
	title TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	live TEXT, 
	turn INTEGER NOT NULL, 
	revealed BOOLEAN NOT NULL, slides TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code), 
	UNIQUE (secret_hash)
);
INSERT INTO "classes" VALUES('8b21117172acd4cc0f0d4253','KFXCFX','43c1d76b00eac251a7df0bb468a0e214954ee80e9551ad8a0e4110b3e0a1f86e','Monday','{"zandari": {}, "pedro": {}}',NULL,0,0,NULL);
CREATE TABLE deals (
	id INTEGER NOT NULL, 
	learner TEXT NOT NULL, 
	game TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	won BOOLEAN NOT NULL, 
	bid_made BOOLEAN, 
	cost DOUBLE, 
	theme TEXT, 
	repeat BOOLEAN DEFAULT 0 NOT NULL, 
	origin TEXT, 
	held_by TEXT, 
	play TEXT, class_id TEXT, habits TEXT, 
	PRIMARY KEY (id), 
	CONSTRAINT deals_once UNIQUE (learner, game, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES(1,'2058db7dcb947cdf53f9db3b','pedro','86cf0279788d',1.79884518954383301738e+09,1,1,5.01,NULL,0,NULL,NULL,'{"record":"record: 1\ngame: pedro\nrules: standard\ndealer: 4\nscore: 20 31\npack: AS KS 5S KH QH 2C 5C 7D 4H 6H 3S JC KC AH AC 8C 3H 9D 6S KD 3C 6D 3D JH 5H 2D QD 8H 10D 10C 8S 10H 2S AD 7C 4S QS 9C 5D 10S 4C 8D JS 9S 6C JD 2H QC 7S 7H 9H 4D\nseat 1: bid 7\nseat 2: pass\nseat 3: pass\nseat 4: pass\nseat 1: name C\nseat 1: pick 2D 5H QD KS AH AS\nseat 2: pick 3H 8H 9D 10D QH KH\nseat 3: pick 2S 4H 6S 7D 8S 10H KD\nseat 4: pick 3D 3S 4S 6D 6H JH AD\nseat 4: pick 7H 7S 9H QC\nseat 1: play AC\nseat 2: play 2C\nseat 3: play 5C\nseat 4: play 7C\nseat 1: play KC\nseat 2: play 4C\nseat 3: play 3C\nseat 4: play QC\nseat 1: play 5D\nseat 2: play 8D\nseat 3: play 6C\nseat 4: play JC\nseat 4: play 7H\nseat 1: play QS\nseat 2: play 10C\nseat 3: play 9S\nseat 2: play 10S\nseat 3: play JS\nseat 4: play 7S\nseat 1: play 5S\nseat 1: play 9C\nseat 2: play 8C\nseat 3: play JD\nseat 4: play 9H\n","opponents":"cautious","not_own":[],"with_people":false}','8b21117172acd4cc0f0d4253','[["bid-limit", true, 0, -1.02, "bid"], ["name-count", true, 0, -0.46, null], ["draw-trumps", true, 0, -0.63, null], ["keep-top", false, 1.42, 3.0, null], ["draw-trumps", false, 0.24, 2.25, null], ["hold-points", true, 0, -0.09, null], ["play-low", true, 0, -0.38, null], ["five-home", true, 0, -0.14, null]]');
CREATE TABLE devices (
	hash TEXT NOT NULL, 
	learner TEXT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "devices" VALUES('a5a8be00fe4284c06ef6abe8c52e6880dacadf4f160f8f166bf724abdde5be47','2058db7dcb947cdf53f9db3b');
INSERT INTO "devices" VALUES('c2aec21c6e55f3221774b5347858824a526c5e92441fb49fb19d0ef1cdc1718b','2058db7dcb947cdf53f9db3b');
CREATE TABLE exercises (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle 2e83a8a46b9e 0f29090231ad','{"tries":0,"hinted":false,"watched":false,"taps":"play|6H 6S","given_up":false,"clean":true}',1);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle 61f7ac48657c c9a4534028ee','{"tries":0,"hinted":false,"watched":false,"taps":"play|JD 2D 3D 6S 7C QC KH","given_up":false,"clean":true}',2);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle f6d30f64f201 ae3b774237d8','{"tries":0,"hinted":false,"watched":false,"taps":"play|JC 5H 7D QS AS","given_up":false,"clean":true}',3);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle 64d9e836301d a37549a5c40c','{"tries":0,"hinted":false,"watched":false,"taps":"play|JD 5D 6S 8H QS","given_up":false,"clean":true}',4);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle 6524159746d1 8c0cec51d4c6','{"tries":0,"hinted":false,"watched":false,"taps":"play|7H","given_up":false,"clean":true}',5);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle adef25f29381 75d508a0d7af','{"tries":0,"hinted":false,"watched":false,"taps":"play|9D","given_up":false,"clean":true}',6);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle 0ea6d55bc00b 46cfd2f26b74','{"tries":0,"hinted":false,"watched":false,"taps":"play|6D","given_up":false,"clean":true}',7);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle cf96403aa42d bdde389dee7a','{"tries":0,"hinted":false,"watched":false,"taps":"play|JS 2C KC","given_up":false,"clean":true}',8);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle 5857a30f7f41 f88fe2eeff79','{"tries":0,"hinted":false,"watched":false,"taps":"play|4S 4H","given_up":false,"clean":true}',9);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','puzzle bcf4a7102778 ebdaf7287142','{"tries":0,"hinted":false,"watched":false,"taps":"play|6C 5C AS","given_up":false,"clean":true}',10);
INSERT INTO "exercises" VALUES('2058db7dcb947cdf53f9db3b','','class ec6c11ed95689df96b9bc7f3 ee1383f57b15','{"tries":0,"hinted":false,"watched":false,"taps":"play|JC 2H 6H","given_up":false,"clean":false}',11);
CREATE TABLE game_players (
	table_id TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	member TEXT, 
	nickname TEXT, 
	seat INTEGER, 
	help TEXT NOT NULL, 
	bot_plays BOOLEAN NOT NULL, 
	joined INTEGER NOT NULL, device TEXT, 
	PRIMARY KEY (table_id, learner), 
	FOREIGN KEY(table_id) REFERENCES game_tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	FOREIGN KEY(member) REFERENCES members (learner) ON DELETE CASCADE, 
	UNIQUE (member)
);
INSERT INTO "game_players" VALUES('842fea7b9c63e352a9601d80','2058db7dcb947cdf53f9db3b',NULL,'Ana',0,'warn',0,1,'a5a8be00fe4284c06ef6abe8c52e6880dacadf4f160f8f166bf724abdde5be47');
INSERT INTO "game_players" VALUES('842fea7b9c63e352a9601d80','6ed1b9bea585a39f715a3f50',NULL,'Ben',1,'warn',0,2,'a5a8be00fe4284c06ef6abe8c52e6880dacadf4f160f8f166bf724abdde5be47');
CREATE TABLE game_rounds (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	same_deal BOOLEAN NOT NULL, 
	ended BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	UNIQUE (class_id)
);
CREATE TABLE game_tables (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	screen_key TEXT, 
	game TEXT NOT NULL, 
	state TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	touched DOUBLE NOT NULL, 
	round TEXT, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(round) REFERENCES game_rounds (id) ON DELETE CASCADE, 
	UNIQUE (code), 
	UNIQUE (screen_key)
);
INSERT INTO "game_tables" VALUES('842fea7b9c63e352a9601d80','NCPK79',NULL,'zandari','{"version":2,"rules":{},"level":"beginner","is_match":false,"face_up":false,"locked":false,"step":0,"match":null,"ready":[],"take_back":null,"declined":[]}',0,1.79884519620412015915e+09,NULL,0);
CREATE TABLE habits (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','zandari','keep-the-jack','{"chances":[{"key":"0f29090231ad","kept":true,"cost":0.0,"evidence":-0.75,"case":null,"in_deal":false,"drills":1},{"key":"8c0cec51d4c6","kept":true,"cost":0.0,"evidence":-0.93,"case":null,"in_deal":false,"drills":1},{"key":"75d508a0d7af","kept":true,"cost":0.0,"evidence":-0.75,"case":null,"in_deal":false,"drills":1},{"key":"46cfd2f26b74","kept":true,"cost":0.0,"evidence":-0.93,"case":null,"in_deal":false,"drills":1},{"key":"f88fe2eeff79","kept":true,"cost":0.0,"evidence":-0.93,"case":null,"in_deal":false,"drills":1},{"key":"ebdaf7287142","kept":true,"cost":0.0,"evidence":-0.93,"case":null,"in_deal":false,"drills":1},{"key":"ee1383f57b15","kept":false,"cost":1.01,"evidence":2.83,"case":null,"in_deal":false,"drills":1}],"examples":[{"puzzle":{"game":"zandari","ask":"best-capture","rules":{},"table":"6H 2H","hand":"8S JC QC","piles":["3C 3D 5D 5S 10H 10S QH QS AC AD","2C 2D 3H 5C 6C 6D 7C 7H 8D 9S JS"],"last_capture":"them","earlier":["JS takes 5C 6C 8D","6H","2H"]},"taps":"play|JC 2H 6H"}],"before":{"puzzles":{"chances":0,"kept":0},"deals":{"chances":0,"kept":0}},"drills":1,"drill":[true,true,true,true,true,true,true,true,true,true],"exceptions":false,"passed":true,"trained_in":1,"review":{"due":"2027-01-03T23:13:05.625471Z","last":"2027-01-01T23:13:05.625471Z","phase":"review","stability":2.3065,"difficulty":2.1181}}',23);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','zandari','take-more-cards','{"chances":[{"key":"0f29090231ad","kept":true,"cost":0.0,"evidence":-0.93,"case":null,"in_deal":false,"drills":0},{"key":"c9a4534028ee","kept":true,"cost":0.0,"evidence":-0.93,"case":null,"in_deal":false,"drills":0},{"key":"a37549a5c40c","kept":true,"cost":0.0,"evidence":-1.08,"case":null,"in_deal":false,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',9);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','zandari','count-it-out','{"chances":[{"key":"ae3b774237d8","kept":true,"cost":0.0,"evidence":-0.93,"case":null,"in_deal":false,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',7);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','zandari','take-the-point-card','{"chances":[{"key":"bdde389dee7a","kept":true,"cost":0.0,"evidence":-1.17,"case":null,"in_deal":false,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',17);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','pedro','bid-limit','{"chances":[{"key":"f721b979fa53","kept":true,"cost":0.0,"evidence":-1.02,"case":"bid","in_deal":true,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',1);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','pedro','draw-trumps','{"chances":[{"key":"0aa54b59241d","kept":true,"cost":0.0,"evidence":-0.63,"case":null,"in_deal":true,"drills":0},{"key":"47ecefe62092","kept":false,"cost":0.24,"evidence":2.25,"case":null,"in_deal":true,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',2);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','pedro','five-home','{"chances":[{"key":"d5d7de84d7f7","kept":true,"cost":0.0,"evidence":-0.14,"case":null,"in_deal":true,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',3);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','pedro','hold-points','{"chances":[{"key":"6e4d467e0d6c","kept":true,"cost":0.0,"evidence":-0.09,"case":null,"in_deal":true,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',4);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','pedro','keep-top','{"chances":[{"key":"f6f62c211766","kept":false,"cost":1.42,"evidence":3.0,"case":null,"in_deal":true,"drills":0}],"examples":[{"puzzle":{"game":"pedro","ask":"best-card","rules":{},"trump":"C","hand":"KC 9C 5S QS 5D","earlier":["AC 2C 5C 7C"],"drew":[3,3,4,4],"dealer":"right","bids":[7,"pass","pass","pass"],"score":[20,31]},"taps":"|KC"}],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',5);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','pedro','name-count','{"chances":[{"key":"939e967e3742","kept":true,"cost":0.0,"evidence":-0.46,"case":null,"in_deal":true,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',6);
INSERT INTO "habits" VALUES('2058db7dcb947cdf53f9db3b','pedro','play-low','{"chances":[{"key":"6e4d467e0d6c","kept":true,"cost":0.0,"evidence":-0.38,"case":null,"in_deal":true,"drills":0}],"examples":[],"before":null,"drills":0,"drill":[],"exceptions":false,"passed":false,"trained_in":0,"review":null}',7);
CREATE TABLE handover_codes (
	device TEXT NOT NULL, 
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (device), 
	UNIQUE (id), 
	UNIQUE (code)
);
INSERT INTO "handover_codes" VALUES('d2e1ec572a3a89130d9f12bf006bc4f283e7304894cc873c280b50cc24bde36e','e5fa291a73b3b8cbe2dba199','J49WF',1.79886243217301487924e+09);
CREATE TABLE handovers (
	device TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	code TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	replaced TEXT, 
	PRIMARY KEY (device, learner), 
	FOREIGN KEY(device, learner) REFERENCES names (device, learner) ON DELETE CASCADE
);
INSERT INTO "handovers" VALUES('c2aec21c6e55f3221774b5347858824a526c5e92441fb49fb19d0ef1cdc1718b','2058db7dcb947cdf53f9db3b','P3WWT',1.79886243216940474513e+09,'b02fda5d35667c51aa6b0c0e');
CREATE TABLE learners (
	id TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	move_hash TEXT, 
	move_until DOUBLE, visitor_since DOUBLE, notice TEXT, stamp BIGINT DEFAULT '0' NOT NULL, utc_offset INTEGER DEFAULT '0' NOT NULL, seen DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (move_hash)
);
INSERT INTO "learners" VALUES('2058db7dcb947cdf53f9db3b','{"language":null,"rules":{},"preferences":{"game":"pedro"}}',NULL,NULL,NULL,NULL,1750585862528495969,0,1.79884518954383301738e+09);
INSERT INTO "learners" VALUES('6ed1b9bea585a39f715a3f50','{"language":null,"rules":{},"preferences":{}}',NULL,NULL,1.79884519618888449668e+09,NULL,0,0,NULL);
INSERT INTO "learners" VALUES('b02fda5d35667c51aa6b0c0e','{}',NULL,NULL,1.79886243209297561648e+09,NULL,1946102972379502463,0,1.79886243210749697685e+09);
CREATE TABLE lesson_progress (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE members (
	learner TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	nickname TEXT NOT NULL, 
	likeness TEXT NOT NULL, return_until DOUBLE, 
	PRIMARY KEY (learner), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	CONSTRAINT members_apart UNIQUE (class_id, likeness)
);
INSERT INTO "members" VALUES('2058db7dcb947cdf53f9db3b','8b21117172acd4cc0f0d4253','Ana','ana',NULL);
CREATE TABLE mistakes (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('2058db7dcb947cdf53f9db3b','zandari','4d06f8bf0a45','{"puzzle":{"game":"zandari","ask":"best-capture","rules":{},"table":"6H 2H","hand":"8S JC QC","piles":["3C 3D 5D 5S 10H 10S QH QS AC AD","2C 2D 3H 5C 6C 6D 7C 7H 8D 9S JS"],"last_capture":"them","earlier":["JS takes 5C 6C 8D","6H","2H"]},"theme":"best-capture","rule":"keep-the-jack","played":false,"at":"2027-01-01T23:13:07.872808Z"}',1);
INSERT INTO "mistakes" VALUES('2058db7dcb947cdf53f9db3b','pedro','4c544e608a31','{"puzzle":{"game":"pedro","ask":"bid","rules":{},"hand":"AS KS 5S AH 5H AC KC QD 2D","score":[20,31],"opponents":"cautious"},"theme":"bid-or-pass","rule":null,"played":true,"at":"2027-01-01T23:13:16.094356Z"}',1);
CREATE TABLE names (
	device TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (device, learner), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "names" VALUES('a5a8be00fe4284c06ef6abe8c52e6880dacadf4f160f8f166bf724abdde5be47','2058db7dcb947cdf53f9db3b','Ana');
INSERT INTO "names" VALUES('a5a8be00fe4284c06ef6abe8c52e6880dacadf4f160f8f166bf724abdde5be47','6ed1b9bea585a39f715a3f50','Ben');
INSERT INTO "names" VALUES('c2aec21c6e55f3221774b5347858824a526c5e92441fb49fb19d0ef1cdc1718b','b02fda5d35667c51aa6b0c0e','');
INSERT INTO "names" VALUES('c2aec21c6e55f3221774b5347858824a526c5e92441fb49fb19d0ef1cdc1718b','2058db7dcb947cdf53f9db3b','Ana');
CREATE TABLE open_puzzles (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE played_deals (
	learner TEXT NOT NULL, 
	set_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	game TEXT NOT NULL, 
	result TEXT, 
	PRIMARY KEY (learner, set_id, item), 
	FOREIGN KEY(learner) REFERENCES members (learner) ON DELETE CASCADE, 
	FOREIGN KEY(set_id) REFERENCES sets (id) ON DELETE CASCADE
);
INSERT INTO "played_deals" VALUES('2058db7dcb947cdf53f9db3b','7944f11e33fe524ca58a2048','fc580127f786','{"version":3,"document":{"start":"record: 1\ngame: pedro\nrules: standard\ndealer: 4\nscore: 20 31\npack: AS KS 5S KH QH 2C 5C 7D 4H 6H 3S JC KC AH AC 8C 3H 9D 6S KD 3C 6D 3D JH 5H 2D QD 8H 10D 10C 8S 10H 2S AD 7C 4S QS 9C 5D 10S 4C 8D JS 9S 6C JD 2H QC 7S 7H 9H 4D\n","moves":["bid 7","pass","pass","pass","name C","pick 2D 5H QD KS AH AS","pick 3H 8H 9D 10D QH KH","pick 2S 4H 6S 7D 8S 10H KD","pick 3D 3S 4S 6D 6H JH AD","pick 7H 7S 9H QC","play AC","play 2C","play 5C","play 7C","play KC","play 4C","play 3C","play QC","play 5D","play 8D","play 6C","play JC","play 7H","play QS","play 10C","play 9S","play 10S","play JS","play 7S","play 5S","play 9C","play 8C","play JD","play 9H"],"played_by":["you",null,null,null,"you","you",null,null,null,null,"you",null,null,null,"you",null,null,null,"you",null,null,null,null,"you",null,null,null,null,null,"you","you",null,null,null],"hands_seen":[["you",0]],"seed":"3a73917a0ffa0914","opponents":"cautious","number":1,"face_up":false,"began":0,"level":"beginner","to_target":true,"coaching":"off","guide":"none","helped":false,"to_beat":[]}}','{"points": [11, 3], "mistakes": 2, "helped": false}');
CREATE TABLE positions (
	learner TEXT NOT NULL, 
	position TEXT NOT NULL, 
	help TEXT NOT NULL, 
	right_first BOOLEAN, 
	PRIMARY KEY (learner, position), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','0f29090231ad','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','c9a4534028ee','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','ae3b774237d8','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','a37549a5c40c','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','8c0cec51d4c6','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','75d508a0d7af','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','46cfd2f26b74','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','bdde389dee7a','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','f88fe2eeff79','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','ebdaf7287142','',1);
INSERT INTO "positions" VALUES('2058db7dcb947cdf53f9db3b','ee1383f57b15','',0);
INSERT INTO "positions" VALUES('b02fda5d35667c51aa6b0c0e','3bc8de45f5e6','',1);
CREATE TABLE practice (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES('2058db7dcb947cdf53f9db3b','','zandari','{"rating":978.4,"rated":11,"answered":11,"right":10,"too_bold":0,"too_timid":0,"best_streak":0,"daily":null,"session":null,"checked_up":false,"last_theme":"best-capture","last_source":"class","history":[{"at":"2027-01-01T23:12:51.584467Z","rated":1,"rating":906.0},{"at":"2027-01-01T23:12:53.076022Z","rated":2,"rating":924.3},{"at":"2027-01-01T23:12:55.310335Z","rated":3,"rating":946.1},{"at":"2027-01-01T23:12:57.175767Z","rated":4,"rating":977.5},{"at":"2027-01-01T23:12:57.826432Z","rated":5,"rating":988.2},{"at":"2027-01-01T23:12:58.242514Z","rated":6,"rating":1000.5},{"at":"2027-01-01T23:12:58.444761Z","rated":7,"rating":1010.5},{"at":"2027-01-01T23:12:59.002224Z","rated":8,"rating":1018.9},{"at":"2027-01-01T23:13:00.183764Z","rated":9,"rating":1024.6},{"at":"2027-01-01T23:13:05.538364Z","rated":10,"rating":1031.4},{"at":"2027-01-01T23:13:07.872808Z","rated":11,"rating":978.4}],"skills":{"best-capture":{"tries":11,"right":10,"misses":0,"edge":97.3,"review":null},"jack-timing":{"tries":0,"right":0,"misses":1,"edge":-45.6,"review":{"due":"2027-01-01T23:23:07.872808Z","last":"2027-01-01T23:13:07.872808Z","phase":"learning","stability":0.212,"difficulty":6.4133}}},"misses":{"keep-the-jack":1},"seen":["d0d687dcc9cf","74139a49fcdf","f6efc393e8f7","78f6ae40af20","5e5b126aafaa","e8d101229025","3aaa0c451fb2","4f518bdb818f","baacc288d29e","6751d2039bcf","4d06f8bf0a45"]}',11);
INSERT INTO "practice" VALUES('b02fda5d35667c51aa6b0c0e','','zandari','{"rating":931.6,"rated":1,"answered":1,"right":1,"too_bold":0,"too_timid":0,"best_streak":0,"daily":null,"session":null,"checked_up":false,"last_theme":"sums","last_source":"puzzle","history":[{"at":"2026-03-01T12:00:00Z","rated":1,"rating":931.6}],"skills":{"sums":{"tries":1,"right":1,"misses":0,"edge":73.2,"review":null}},"misses":{},"seen":["a514619f482e"]}',1);
CREATE TABLE practice_days (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "practice_days" VALUES('2058db7dcb947cdf53f9db3b','','2027-01-01','true',1);
INSERT INTO "practice_days" VALUES('b02fda5d35667c51aa6b0c0e','','2027-01-02','true',1);
CREATE TABLE presence (
	"key" TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	away BOOLEAN NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE record_drafts (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE results (
	learner TEXT NOT NULL, 
	set_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	game TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	rule TEXT, 
	right_first BOOLEAN NOT NULL, 
	solved BOOLEAN NOT NULL, helped BOOLEAN DEFAULT 0 NOT NULL, repeated BOOLEAN DEFAULT 0 NOT NULL, habits TEXT, 
	PRIMARY KEY (learner, set_id, item), 
	FOREIGN KEY(learner) REFERENCES members (learner) ON DELETE CASCADE, 
	FOREIGN KEY(set_id) REFERENCES sets (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('2058db7dcb947cdf53f9db3b','ec6c11ed95689df96b9bc7f3','9b9ea4671946','zandari','jack-timing','keep-the-jack',0,0,0,0,'[["keep-the-jack", false, 1.01, 2.83, null]]');
CREATE TABLE saved_matches (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "saved_matches" VALUES('2058db7dcb947cdf53f9db3b','set 7944f11e33fe524ca58a2048','fc580127f786','{"version":3,"document":{"start":"record: 1\ngame: pedro\nrules: standard\ndealer: 4\nscore: 20 31\npack: AS KS 5S KH QH 2C 5C 7D 4H 6H 3S JC KC AH AC 8C 3H 9D 6S KD 3C 6D 3D JH 5H 2D QD 8H 10D 10C 8S 10H 2S AD 7C 4S QS 9C 5D 10S 4C 8D JS 9S 6C JD 2H QC 7S 7H 9H 4D\n","moves":["bid 7","pass","pass","pass","name C","pick 2D 5H QD KS AH AS","pick 3H 8H 9D 10D QH KH","pick 2S 4H 6S 7D 8S 10H KD","pick 3D 3S 4S 6D 6H JH AD","pick 7H 7S 9H QC","play AC","play 2C","play 5C","play 7C","play KC","play 4C","play 3C","play QC","play 5D","play 8D","play 6C","play JC","play 7H","play QS","play 10C","play 9S","play 10S","play JS","play 7S","play 5S","play 9C","play 8C","play JD","play 9H"],"played_by":["you",null,null,null,"you","you",null,null,null,null,"you",null,null,null,"you",null,null,null,"you",null,null,null,null,"you",null,null,null,null,null,"you","you",null,null,null],"hands_seen":[["you",0]],"seed":"3a73917a0ffa0914","opponents":"cautious","number":1,"face_up":false,"began":0,"level":"beginner","to_target":true,"coaching":"off","guide":"none","helped":false,"to_beat":[]}}',10);
CREATE TABLE scorepad_links (
	token TEXT NOT NULL, 
	learner TEXT NOT NULL, 
	pad TEXT NOT NULL, 
	PRIMARY KEY (token), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE, 
	UNIQUE (learner, pad)
);
CREATE TABLE scorepads (
	learner TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	PRIMARY KEY (learner, scope, "key"), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE sets (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	puzzles TEXT NOT NULL, 
	lessons TEXT NOT NULL, 
	assigned BOOLEAN NOT NULL, 
	made DOUBLE NOT NULL, "plan" TEXT, edited BOOLEAN DEFAULT 0 NOT NULL, deals TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "sets" VALUES('ec6c11ed95689df96b9bc7f3','8b21117172acd4cc0f0d4253','jacks','[{"game": "zandari", "ask": "best-capture", "table": "6H 2H", "hand": "8S JC QC", "piles": ["3C 3D 5D 5S 10H 10S QH QS AC AD", "2C 2D 3H 5C 6C 6D 7C 7H 8D 9S JS"], "last_capture": "them", "earlier": ["JS takes 5C 6C 8D", "6H", "2H"]}]','[]',1,1.79884518751114082331e+09,NULL,0,NULL);
INSERT INTO "sets" VALUES('7944f11e33fe524ca58a2048','8b21117172acd4cc0f0d4253','friday','[]','[]',1,1.79884518810534691814e+09,NULL,0,'[{"game": "pedro", "title": "Try this", "bots": "beginner", "score": "20 31", "hands": ["AS KS 5S", "", "5C"], "shuffle": "s1"}]');
CREATE TABLE teacher_keys (
	device TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	serial BIGINT NOT NULL, 
	learner TEXT, 
	PRIMARY KEY (device, secret), 
	FOREIGN KEY(learner) REFERENCES learners (id) ON DELETE SET NULL
);
INSERT INTO "teacher_keys" VALUES('a5a8be00fe4284c06ef6abe8c52e6880dacadf4f160f8f166bf724abdde5be47','FfTbvnB7VSyCxymYlnJ7cpHb+7+PYarNx10FnbnDzYeJXZxpzwbF5VRpyMTalRz2ulZtX/qqkwFxyRmtfVqRixiISGDY23nx',1,'2058db7dcb947cdf53f9db3b');
CREATE TABLE topics (
	"key" TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "topics" VALUES('31c91778decc64771715c5bc',1798845195794);
INSERT INTO "topics" VALUES('7ed147cd75dcfd0bdae38183',1798845188212);
CREATE TABLE votes (
	learner TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	answer TEXT NOT NULL, 
	correct BOOLEAN NOT NULL, 
	PRIMARY KEY (learner, turn), 
	FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	FOREIGN KEY(learner) REFERENCES members (learner) ON DELETE CASCADE
);
CREATE TABLE wrong_codes (
	asker TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (asker)
);
INSERT INTO "wrong_codes" VALUES('address 180534d300645293abcd685d71994282e46454972b0a9f02b210183507225d70',0,1.79886243214794468874e+09);
INSERT INTO "wrong_codes" VALUES('device a5a8be00fe4284c06ef6abe8c52e6880dacadf4f160f8f166bf724abdde5be47',0,1.79886243214794468874e+09);
CREATE INDEX ix_wrong_codes_since ON wrong_codes (since);
CREATE INDEX ix_devices_learner ON devices (learner);
CREATE INDEX ix_sets_class_id ON sets (class_id);
CREATE INDEX ix_names_learner ON names (learner);
CREATE INDEX ix_results_set_id ON results (set_id);
CREATE INDEX ix_learners_visitor_since ON learners (visitor_since);
CREATE INDEX ix_votes_turn ON votes (class_id, turn);
CREATE INDEX ix_presence_topic ON presence (topic);
CREATE INDEX ix_game_tables_round ON game_tables (round);
CREATE INDEX ix_game_players_learner ON game_players (learner);
CREATE INDEX ix_played_deals_set_id ON played_deals (set_id);
CREATE INDEX ix_deals_held_by ON deals (held_by);
CREATE INDEX ix_deals_latest ON deals (learner, game, id);
CREATE INDEX ix_teacher_keys_learner ON teacher_keys (learner);
CREATE INDEX ix_game_players_device ON game_players (device);
COMMIT;
