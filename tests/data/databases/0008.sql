BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE bystanders (
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	slot BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (chat_id, thread_id, slot, user_id)
);
CREATE TABLE chat_groups (
	id BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT, 
	newest_message_id BIGINT NOT NULL, 
	fool_id BIGINT, 
	moved_to BIGINT, zone TEXT, pace INTEGER, house_rules TEXT, messages_seen BIGINT, told_of_pins BOOLEAN, 
	PRIMARY KEY (id)
);
INSERT INTO "chat_groups" VALUES(-1002000000003,'Group 0','en',8,5000000004,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000004,'Group 1','en',14,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000005,'Group 2','en',11,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000006,'Group 3','en',7,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE cleanups (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, user_id)
);
INSERT INTO "cleanups" VALUES(81569813777144,0,1799928000.0);
CREATE TABLE daily_deals (
	id BIGINT NOT NULL, 
	day DATE, 
	deck TEXT NOT NULL, 
	hard_place INTEGER NOT NULL, 
	hard_moves INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE daily_entries (
	chat_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (chat_id, day, user_id)
);
CREATE TABLE daily_lists (
	chat_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	message_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	seen_before BIGINT NOT NULL, 
	PRIMARY KEY (chat_id, day)
);
CREATE TABLE daily_mornings (
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	zone TEXT, 
	asked_on DATE NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (chat_id)
);
CREATE TABLE daily_tries (
	user_id BIGINT NOT NULL, 
	day DATE NOT NULL, 
	table_id BIGINT, 
	place INTEGER, 
	moves INTEGER, 
	PRIMARY KEY (user_id, day)
);
CREATE TABLE notes (
	id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	written_at DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "notes" VALUES(221365292302634,5000000002,1799841645.0,'{"notice": "not_your_turn", "facts": {}}');
CREATE TABLE outages (
	ended_at DOUBLE NOT NULL, 
	started_at DOUBLE NOT NULL, 
	PRIMARY KEY (ended_at)
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	about_table_id BIGINT, 
	data TEXT NOT NULL
, is_set_aside BOOLEAN DEFAULT 0 NOT NULL);
INSERT INTO "outbox" VALUES(251,5000000002,'result',93207715753807,'{"turn": 7, "by": "self", "tapped": [22, false]}',0);
INSERT INTO "outbox" VALUES(252,5000000002,'turn',93207715753807,'{"turn": 8}',0);
INSERT INTO "outbox" VALUES(253,-1002000000006,'board',93207715753807,'{}',0);
CREATE TABLE players (
	id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	language TEXT NOT NULL, 
	language_chosen BOOLEAN NOT NULL, 
	pictures BOOLEAN, 
	zone TEXT, 
	sleep_from INTEGER NOT NULL, 
	sleep_to INTEGER NOT NULL, 
	standing_order TEXT NOT NULL, 
	reachable BOOLEAN, 
	has_played BOOLEAN NOT NULL, 
	sleep_offered BOOLEAN NOT NULL, 
	thread_id BIGINT DEFAULT '0' NOT NULL, sleep_from_minute INTEGER DEFAULT '0' NOT NULL, sleep_to_minute INTEGER DEFAULT '0' NOT NULL, lesson_offered BOOLEAN DEFAULT 0 NOT NULL, plans_explained BOOLEAN DEFAULT 0 NOT NULL, mutes_friends BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(5000000002,'Åsa','en',0,NULL,'Europe/Stockholm',23,8,'none',1,1,1,0,0,0,1,1,0);
INSERT INTO "players" VALUES(5000000003,'Борис','en',0,NULL,NULL,23,8,'none',1,1,1,0,0,0,1,1,0);
INSERT INTO "players" VALUES(5000000004,'Cy','en',0,NULL,NULL,23,8,'none',1,1,1,0,0,0,1,1,0);
CREATE TABLE pulse (
	id BIGINT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	last_outage_end DOUBLE NOT NULL, 
	revisit_after_id BIGINT, first_bot_id BIGINT, latest_bot_id BIGINT, recall TEXT, edition BIGINT DEFAULT '0' NOT NULL, table_oid BIGINT, sender TEXT, sender_backend INTEGER, sender_seen_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1799841645.0,0.0,NULL,7000000001,7000000001,NULL,0,NULL,NULL,NULL,NULL);
CREATE TABLE questions (
	chat_id BIGINT NOT NULL, 
	id BIGINT NOT NULL, 
	user_id BIGINT, 
	until DOUBLE, 
	document TEXT NOT NULL, 
	PRIMARY KEY (chat_id, id)
);
INSERT INTO "questions" VALUES(5000000003,-4,5000000003,NULL,'{"id": -4, "chat_id": 5000000003, "user_id": 5000000003, "subject": "zone", "answers": [{"intent": {"verb": "settings", "argument": "zone=Europe/Berlin"}}, {"intent": {"verb": "settings", "argument": "page=zone"}}], "message_id": 4, "is_next": false}');
INSERT INTO "questions" VALUES(5000000004,-4,5000000004,NULL,'{"id": -4, "chat_id": 5000000004, "user_id": 5000000004, "subject": "zone", "answers": [{"intent": {"verb": "settings", "argument": "zone=Europe/Berlin"}}, {"intent": {"verb": "settings", "argument": "page=zone"}}], "message_id": 4, "is_next": false}');
INSERT INTO "questions" VALUES(-1002000000003,0,NULL,1799845200.0,'{"id": 0, "chat_id": -1002000000003, "user_id": null, "subject": "labels", "answers": [{"intent": {"verb": ""}, "name": "Deal the next game", "arguments": {"data": "deal:75a8c2cd789b::", "picture": false}}, {"intent": {"verb": ""}, "name": "Stop the match", "arguments": {"data": "calloff:75a8c2cd789b::", "picture": false}}, {"intent": {"verb": ""}, "name": "Standings", "arguments": {"data": "stats:91b72265b1f6::", "picture": false}}, {"intent": {"verb": ""}, "name": "Game record", "arguments": {"data": "export:91b72265b1f6::", "picture": false}}], "until": 1799845200.0, "message_id": 8, "is_next": false}');
INSERT INTO "questions" VALUES(5000000002,0,5000000002,1799845200.0,'{"id": 0, "chat_id": 5000000002, "user_id": 5000000002, "subject": "labels", "answers": [{"intent": {"verb": ""}, "name": "Rematch", "arguments": {"data": "rematch:4a2ff3c64af8::", "picture": false}}], "until": 1799845200.0, "message_id": 17, "is_next": false}');
INSERT INTO "questions" VALUES(5000000003,0,5000000003,1799845200.0,'{"id": 0, "chat_id": 5000000003, "user_id": 5000000003, "subject": "labels", "answers": [{"intent": {"verb": ""}, "name": "Rematch", "arguments": {"data": "rematch:4a2ff3c64af8::", "picture": false}}], "until": 1799845200.0, "message_id": 17, "is_next": false}');
INSERT INTO "questions" VALUES(-1002000000004,0,NULL,1799845200.0,'{"id": 0, "chat_id": -1002000000004, "user_id": null, "subject": "labels", "answers": [{"intent": {"verb": ""}, "name": "Join", "arguments": {"data": "join:4efb0b21fbad::", "picture": false}}, {"intent": {"verb": ""}, "name": "Leave", "arguments": {"data": "leave:4efb0b21fbad::", "picture": false}}, {"intent": {"verb": ""}, "name": "Deal", "arguments": {"data": "deal:4efb0b21fbad::", "picture": false}}, {"intent": {"verb": ""}, "name": "Live", "arguments": {"data": "option:4efb0b21fbad::pace=60", "picture": false}}, {"intent": {"verb": ""}, "name": "\u2713 Slow", "arguments": {"data": "option:4efb0b21fbad::pace=172800", "picture": false}}, {"intent": {"verb": ""}, "name": "Options\u2026", "arguments": {"data": "options:4efb0b21fbad::1", "picture": false}}], "until": 1799845200.0, "message_id": 13, "is_next": false}');
INSERT INTO "questions" VALUES(-1002000000005,0,NULL,1799845245.0,'{"id": 0, "chat_id": -1002000000005, "user_id": null, "subject": "labels", "answers": [{"intent": {"verb": ""}, "name": "Why?", "arguments": {"data": "why:::221365292302634", "picture": false}}], "until": 1799845245.0, "message_id": 11, "is_next": false}');
INSERT INTO "questions" VALUES(-1002000000006,0,NULL,1799845245.0,'{"id": 0, "chat_id": -1002000000006, "user_id": null, "subject": "labels", "answers": [{"intent": {"verb": ""}, "name": "Join", "arguments": {"data": "join:54c59cc9af4f::", "picture": false}}, {"intent": {"verb": ""}, "name": "Leave", "arguments": {"data": "leave:54c59cc9af4f::", "picture": false}}, {"intent": {"verb": ""}, "name": "Deal", "arguments": {"data": "deal:54c59cc9af4f::", "picture": false}}, {"intent": {"verb": ""}, "name": "Live", "arguments": {"data": "option:54c59cc9af4f::pace=60", "picture": false}}, {"intent": {"verb": ""}, "name": "\u2713 Slow", "arguments": {"data": "option:54c59cc9af4f::pace=43200", "picture": false}}, {"intent": {"verb": ""}, "name": "Options\u2026", "arguments": {"data": "options:54c59cc9af4f::1", "picture": false}}], "until": 1799845245.0, "message_id": 4, "is_next": false}');
INSERT INTO "questions" VALUES(5000000004,0,5000000004,1799845245.0,'{"id": 0, "chat_id": 5000000004, "user_id": 5000000004, "subject": "labels", "answers": [{"intent": {"verb": ""}, "name": "\u2713 easy", "arguments": {"data": "solo:42273023580d::easy 3", "picture": false}}, {"intent": {"verb": ""}, "name": "normal", "arguments": {"data": "solo:42273023580d::normal 3", "picture": false}}, {"intent": {"verb": ""}, "name": "hard", "arguments": {"data": "solo:42273023580d::hard 3", "picture": false}}, {"intent": {"verb": ""}, "name": "2 players", "arguments": {"data": "solo:42273023580d::easy 2", "picture": false}}, {"intent": {"verb": ""}, "name": "\u2713 3 players", "arguments": {"data": "solo:42273023580d::easy 3", "picture": false}}, {"intent": {"verb": ""}, "name": "4 players", "arguments": {"data": "solo:42273023580d::easy 4", "picture": false}}, {"intent": {"verb": ""}, "name": "5 players", "arguments": {"data": "solo:42273023580d::easy 5", "picture": false}}], "until": 1799845245.0, "message_id": 26, "is_next": false}');
CREATE TABLE seasons (
	chat_id BIGINT NOT NULL, 
	month DATE NOT NULL, 
	games INTEGER NOT NULL, 
	first_table_id BIGINT, 
	month_before DATE, 
	PRIMARY KEY (chat_id)
);
INSERT INTO "seasons" VALUES(-1002000000003,'2027-01-01',1,160215742132726,NULL);
CREATE TABLE seats (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	lost BOOLEAN NOT NULL, 
	message_id BIGINT, 
	message_has_picture BOOLEAN NOT NULL, 
	message_turn INTEGER, absent BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, user_id)
);
INSERT INTO "seats" VALUES(160215742132726,5000000002,0,0,15,0,NULL,0);
INSERT INTO "seats" VALUES(160215742132726,5000000003,0,0,15,0,NULL,0);
INSERT INTO "seats" VALUES(160215742132726,5000000004,0,1,14,0,NULL,0);
INSERT INTO "seats" VALUES(129367683201179,5000000002,1,0,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(129367683201179,5000000003,1,0,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(129367683201179,5000000004,1,0,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(81569813777144,5000000002,0,0,17,0,NULL,0);
INSERT INTO "seats" VALUES(81569813777144,5000000003,0,0,17,0,NULL,0);
INSERT INTO "seats" VALUES(81569813777144,5000000004,0,0,16,0,NULL,0);
INSERT INTO "seats" VALUES(86840130534317,5000000002,1,0,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(166965199256614,5000000002,1,0,19,0,NULL,0);
INSERT INTO "seats" VALUES(166965199256614,5000000003,1,0,19,0,1,0);
INSERT INTO "seats" VALUES(166965199256614,5000000004,1,0,24,0,NULL,0);
INSERT INTO "seats" VALUES(93207715753807,5000000002,1,0,22,0,7,0);
INSERT INTO "seats" VALUES(93207715753807,5000000003,1,0,22,0,NULL,0);
INSERT INTO "seats" VALUES(93207715753807,5000000004,1,0,25,0,NULL,0);
INSERT INTO "seats" VALUES(72736078780429,5000000004,1,0,27,0,1,0);
CREATE TABLE seen_updates (
	id BIGINT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "seen_updates" VALUES(500000001,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000002,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000003,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000004,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000005,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000006,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000007,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000008,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000009,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000010,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000011,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000012,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000013,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000014,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000015,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000016,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000017,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000018,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000019,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000020,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000021,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000022,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000023,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000024,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000025,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000026,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000027,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000028,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000029,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000030,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000031,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000032,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000033,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000034,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000035,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000036,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000037,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000038,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000039,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000040,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000041,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000042,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000043,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000044,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000045,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000046,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000047,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000048,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000049,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000050,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000051,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000052,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000053,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000054,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000055,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000056,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000057,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000058,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000059,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000060,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000061,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000062,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000063,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000064,1799841600.0);
INSERT INTO "seen_updates" VALUES(500000065,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000066,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000067,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000068,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000069,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000070,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000071,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000072,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000073,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000074,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000075,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000076,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000077,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000078,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000079,1799841645.0);
INSERT INTO "seen_updates" VALUES(500000080,1799841645.0);
CREATE TABLE standings (
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	season_games INTEGER NOT NULL, 
	season_losses INTEGER NOT NULL, 
	expected DOUBLE NOT NULL, 
	skill DOUBLE NOT NULL, 
	doubt DOUBLE NOT NULL, 
	opening_skill DOUBLE NOT NULL, 
	title TEXT, 
	PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "standings" VALUES(-1002000000003,5000000002,1,0,1,1,1,0,3.33333333333333314829e-01,2.70834895800782398116e+01,8.20249170773871227879e+00,25.0,NULL);
INSERT INTO "standings" VALUES(-1002000000003,5000000003,1,0,1,1,1,0,3.33333333333333314829e-01,2.70834895800782398116e+01,8.20249170773871227879e+00,25.0,NULL);
INSERT INTO "standings" VALUES(-1002000000003,5000000004,1,1,-1,0,1,1,3.33333333333333314829e-01,2.08330208398435203767e+01,8.07370442586268,25.0,NULL);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	open_thread_id BIGINT, 
	phase TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	board_id BIGINT, 
	due_at DOUBLE, 
	finished_at DOUBLE, 
	document TEXT NOT NULL, slot INTEGER DEFAULT '0' NOT NULL, solo_level TEXT, tallied BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(160215742132726,-1002000000003,0,NULL,'finished',45,3,4,NULL,1799841600.0,'{"options":{"pace":43200,"rules":{"follow_suit":true,"clear_tricks":true,"refill_to_five":true},"hints":false,"games":3,"best_of":false},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841600.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":0,"card":"QH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"},"played_for":{},"left_group":false},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841600.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":1,"card":"AH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"},"played_for":{},"left_group":false},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841600.0,"wants_cancel":false,"vote_lapses_at":null,"losses":1,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":2,"card":"KH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},"played_for":{},"left_group":false}],"touched_at":1799841600.0,"phase":"finished","number":1,"turn":null,"paused_at":null,"pause_length":604800,"excused_until":0.0,"pace_vote":null,"speed_offered":true,"offer_speed_at":1799841602.0,"desertion":null,"silenced_at":null,"probe_at":null,"ending":"played_out","ended_at":1799841600.0,"next_id":129367683201179,"badge":"","code":"c386bbc4cd613e30d8f16adf","barred":[],"rematch_of":null,"rematch_id":null,"rematches":0,"declined":[],"gives_up_at":null,"start":null,"deal_suggested":false,"slot":0,"is_lesson":false,"day":null,"is_retry":false,"game":{"state":{"rules":{"follow_suit":true,"clear_tricks":true,"refill_to_five":true},"trump":"H","hands":[[],[],["AC","6H","KH"]],"pile":["KS","QH","AH"],"stock":[],"turn":null,"leading":false,"played":[0,1],"out":[0,1],"loser":2,"moves_made":36,"cleared":["9S","TS","9D","7S","TD","7H","6C","9C","KC","JD","8H","9H","8S","JS","QS","QC","KD","TH","7C","JC","6D","6S","AS","7D","8C","TC","8D","QD","AD","JH"],"taken":["KH"]},"deck":["KD","KC","TS","7S","9S","8H","9D","KH","QC","9C","QD","6C","8S","TD","7H","QH","JD","AC","KS","AH","7D","QS","9H","TH","JS","6H","JH","6S","AS","AD","JC","6D","7C","8D","8C","TC"],"salt":"380208a9ad45f23d3b1a11df587fd280","moves":["take","9S","TS","9D","7S","TD","7H","6C","9C","KC","JD","8H","9H","8S","JS","QS","QC","KD","TH","7C","JC","6D","6S","AS","7D","8C","TC","8D","QD","AD","JH","KS","KH","take","QH","AH"],"recent":[{"event":{"seat":2,"card":"7D","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"8C","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"TC","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"8D","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"QD","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"AD","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"JH","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"KS","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"KH","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"KH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"QH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"}],"resigned":null,"earlier_movers":{},"dealt_at":1799841600.0,"undone":false,"reviews":{},"reviews_due":{}},"screens":{"board_id":4,"posted_at":1799841600.0,"reposted_at":0.0,"is_pinned":false,"tells_of_pins":false,"menu_open":false,"paused_by":null,"time_given_by":null,"options_shown":false,"seen_before_board":0,"ending_owed":false,"keyboards":[],"mention":null,"private":{"5000000002":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":true,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null},"5000000003":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":true,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null},"5000000004":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":true,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null}}}}',0,NULL,1);
INSERT INTO "tables" VALUES(129367683201179,-1002000000003,0,0,'break',4,3,NULL,1799845200.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":true,"clear_tricks":true,"refill_to_five":true},"hints":false,"games":3,"best_of":false},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841600.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":0,"card":"QH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"},"played_for":{},"left_group":false},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841600.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":1,"card":"AH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"},"played_for":{},"left_group":false},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841600.0,"wants_cancel":false,"vote_lapses_at":null,"losses":1,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":2,"card":"KH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},"played_for":{},"left_group":false}],"touched_at":1799841600.0,"phase":"break","number":2,"turn":null,"paused_at":null,"pause_length":604800,"excused_until":0.0,"pace_vote":null,"speed_offered":false,"offer_speed_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"ending":null,"ended_at":null,"next_id":null,"badge":"","code":"","barred":[],"rematch_of":null,"rematch_id":null,"rematches":0,"declined":[],"gives_up_at":null,"start":null,"deal_suggested":false,"slot":0,"is_lesson":false,"day":null,"is_retry":false,"game":null,"screens":{"board_id":null,"posted_at":0.0,"reposted_at":0.0,"is_pinned":false,"tells_of_pins":false,"menu_open":false,"paused_by":null,"time_given_by":null,"options_shown":false,"seen_before_board":0,"ending_owed":false,"keyboards":[{"chat_id":5000000002,"message_id":15,"rows":[[["Deal the next game","deal:75a8c2cd789b::"],["Stop the match","calloff:75a8c2cd789b::"]],[["Review my game","review:91b72265b1f6::"],["History","history:91b72265b1f6::"]]]},{"chat_id":5000000003,"message_id":15,"rows":[[["Deal the next game","deal:75a8c2cd789b::"],["Stop the match","calloff:75a8c2cd789b::"]],[["Review my game","review:91b72265b1f6::"],["History","history:91b72265b1f6::"]]]},{"chat_id":5000000004,"message_id":14,"rows":[[["Deal the next game","deal:75a8c2cd789b::"],["Stop the match","calloff:75a8c2cd789b::"]],[["Review my game","review:91b72265b1f6::"],["History","history:91b72265b1f6::"]]]},{"chat_id":-1002000000003,"message_id":8,"rows":[[["Deal the next game","deal:75a8c2cd789b::"],["Stop the match","calloff:75a8c2cd789b::"]],[["Standings","stats:91b72265b1f6::"],["Game record","export:91b72265b1f6::"]]]},{"chat_id":5000000004,"message_id":23,"rows":[[["Deal the next game","deal:75a8c2cd789b::"],["Stop the match","calloff:75a8c2cd789b::"]]]}],"mention":null,"private":{}}}',0,NULL,0);
INSERT INTO "tables" VALUES(81569813777144,-1002000000004,0,NULL,'cancelled',11,3,4,NULL,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1,"best_of":false},"seats":[{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false},{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":true,"vote_lapses_at":1799884800.0,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false}],"touched_at":1799841600.0,"phase":"cancelled","number":1,"turn":null,"paused_at":null,"pause_length":604800,"excused_until":0.0,"pace_vote":null,"speed_offered":false,"offer_speed_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"ending":"cancelled","ended_at":1799841600.0,"next_id":null,"badge":"","code":"6a8ac4ba05805975ed2f89d9","barred":[],"rematch_of":null,"rematch_id":null,"rematches":0,"declined":[],"gives_up_at":null,"start":null,"deal_suggested":false,"slot":0,"is_lesson":false,"day":null,"is_retry":false,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"S","hands":[["QC","KC","JH","TD","AS"],["8D","9H","TH","6S","6D"],["6H","7S","KD","TS","9S"]],"pile":["QS"],"stock":["QD","KH","9D","7C","7H","9C","KS","AD","8S","AH","8C","JC","AC","6C","JD","TC","7D","JS","8H","QH"],"turn":0,"leading":false,"played":[],"out":[],"loser":null,"moves_made":0,"cleared":[],"taken":[]},"deck":["QC","8D","6H","KC","9H","7S","JH","TH","KD","TD","6S","TS","AS","6D","9S","QS","QD","KH","9D","7C","7H","9C","KS","AD","8S","AH","8C","JC","AC","6C","JD","TC","7D","JS","8H","QH"],"salt":"78255d6807923986bb968a437d5c8dfc","moves":[],"recent":[],"resigned":null,"earlier_movers":{},"dealt_at":1799841600.0,"undone":false,"reviews":{},"reviews_due":{}},"screens":{"board_id":4,"posted_at":1799841600.0,"reposted_at":0.0,"is_pinned":false,"tells_of_pins":false,"menu_open":false,"paused_by":null,"time_given_by":null,"options_shown":false,"seen_before_board":0,"ending_owed":false,"keyboards":[],"mention":null,"private":{"5000000004":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null},"5000000002":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null},"5000000003":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null}}}}',0,NULL,0);
INSERT INTO "tables" VALUES(86840130534317,-1002000000004,0,0,'lobby',3,2,13,1799845200.0,NULL,'{"options":{"pace":172800,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":true,"games":1,"best_of":false},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false},{"name":"Astrid","user_id":null,"level":"hard","joined":2,"sat_at":0.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false}],"touched_at":1799841600.0,"phase":"lobby","number":1,"turn":null,"paused_at":null,"pause_length":604800,"excused_until":0.0,"pace_vote":null,"speed_offered":false,"offer_speed_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"ending":null,"ended_at":null,"next_id":null,"badge":"","code":"fbb230bbd92a4aa2b410d93c","barred":[],"rematch_of":null,"rematch_id":null,"rematches":0,"declined":[],"gives_up_at":null,"start":null,"deal_suggested":false,"slot":0,"is_lesson":false,"day":null,"is_retry":false,"game":null,"screens":{"board_id":13,"posted_at":1799841600.0,"reposted_at":0.0,"is_pinned":false,"tells_of_pins":false,"menu_open":false,"paused_by":null,"time_given_by":null,"options_shown":false,"seen_before_board":0,"ending_owed":false,"keyboards":[],"mention":null,"private":{}}}',0,NULL,0);
INSERT INTO "tables" VALUES(166965199256614,-1002000000005,0,0,'playing',12,3,4,1800446445.0,NULL,'{"options":{"pace":30,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1,"best_of":false},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":1,"pauses":1,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":0,"card":"QS","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"timeout"},"played_for":{},"left_group":false},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"sat_at":1799841600.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false}],"touched_at":1799841600.0,"phase":"playing","number":1,"turn":{"started":1799841630.0,"clock":{"left":15.0,"since":null,"sleep":null},"wake_at":null,"auto_at":null,"called":true,"reminded":false,"more_time_given":false,"nudged":false,"stand_in_offered":false,"stand_in_votes":[],"rest_gained":0,"is_routine":null,"tips":[]},"paused_at":1799841645.0,"pause_length":604800,"excused_until":0.0,"pace_vote":null,"speed_offered":false,"offer_speed_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"ending":null,"ended_at":null,"next_id":null,"badge":"","code":"a5ac06d864c2f2e39403560d","barred":[],"rematch_of":null,"rematch_id":null,"rematches":0,"declined":[],"gives_up_at":null,"start":null,"deal_suggested":false,"slot":0,"is_lesson":false,"day":null,"is_retry":false,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"S","hands":[["7D","6C","8S","KC","8D","QS"],["JS","9D","6S","TS","6H"],["JD","AD","9S","KD","JH"]],"pile":[],"stock":["AC","7S","KS","KH","TC","7H","QH","8H","9C","QC","TH","AH","JC","QD","AS","7C","9H","TD","8C","6D"],"turn":1,"leading":true,"played":[],"out":[],"loser":null,"moves_made":1,"cleared":[],"taken":["QS"]},"deck":["7D","JS","JD","6C","9D","AD","8S","6S","9S","KC","TS","KD","8D","6H","JH","QS","AC","7S","KS","KH","TC","7H","QH","8H","9C","QC","TH","AH","JC","QD","AS","7C","9H","TD","8C","6D"],"salt":"8a449ebe89d9bf020067dba858989008","moves":["take"],"recent":[{"event":{"seat":0,"card":"QS","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"timeout"}],"resigned":null,"earlier_movers":{},"dealt_at":1799841600.0,"undone":false,"reviews":{},"reviews_due":{}},"screens":{"board_id":4,"posted_at":1799841600.0,"reposted_at":0.0,"is_pinned":false,"tells_of_pins":false,"menu_open":false,"paused_by":0,"time_given_by":null,"options_shown":false,"seen_before_board":0,"ending_owed":false,"keyboards":[{"chat_id":-1002000000005,"message_id":9,"rows":[[["Resume","resume:97da9d643c26::"]]]}],"mention":null,"private":{"5000000002":{"lobby_id":null,"names_turn":true,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":{"notice":"not_your_turn","facts":{}}},"5000000003":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null},"5000000004":{"lobby_id":null,"names_turn":true,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null}}}}',0,NULL,0);
INSERT INTO "tables" VALUES(93207715753807,-1002000000006,0,0,'playing',14,3,4,1799841647.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1,"best_of":false},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"sat_at":1799841645.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841645.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":0,"card":"6C","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":"QD"},"mover":"self"},"played_for":{},"left_group":false},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"sat_at":1799841645.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841645.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":1,"card":"JD","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":"6D"},"mover":"self"},"played_for":{},"left_group":false},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"sat_at":1799841645.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":1799841645.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":{"event":{"seat":2,"card":"AH","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":"6S"},"mover":"self"},"played_for":{},"left_group":false}],"touched_at":1799841645.0,"phase":"playing","number":1,"turn":{"started":1799841645.0,"clock":{"left":43200.0,"since":1799841645.0,"sleep":{"zone":"Europe/Stockholm","from_hour":23,"to_hour":8,"from_minute":0,"to_minute":0}},"wake_at":1799910000.0,"auto_at":null,"called":true,"reminded":false,"more_time_given":false,"nudged":false,"stand_in_offered":false,"stand_in_votes":[],"rest_gained":0,"is_routine":null,"tips":[]},"paused_at":null,"pause_length":604800,"excused_until":0.0,"pace_vote":null,"speed_offered":true,"offer_speed_at":1799841647.0,"desertion":null,"silenced_at":null,"probe_at":null,"ending":null,"ended_at":null,"next_id":null,"badge":"","code":"07295e4299901c0475491bc3","barred":[],"rematch_of":null,"rematch_id":null,"rematches":0,"declined":[],"gives_up_at":null,"start":null,"deal_suggested":false,"slot":0,"is_lesson":false,"day":null,"is_retry":false,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"C","hands":[["8D","KD","9H","7H","JC","QD"],["AS","8C","TS","AC","KS","6D"],["7S","9S","JH","QS","6S"]],"pile":["9C","KC","JD","AH","6C"],"stock":["KH","TC","8S","TD","9D","JS","TH","6H","7D","8H","AD","QH","QC","7C"],"turn":0,"leading":true,"played":[],"out":[],"loser":null,"moves_made":8,"cleared":[],"taken":["JC","AC"]},"deck":["8D","AS","JC","KD","8C","AH","9H","TS","7S","6C","JD","9S","AC","KC","JH","9C","7H","QS","KS","6D","6S","QD","KH","TC","8S","TD","9D","JS","TH","6H","7D","8H","AD","QH","QC","7C"],"salt":"cbd3f5e06bc1538557e54acc62f5680c","moves":["AC","take","JC","take","KC","JD","AH","6C"],"recent":[{"event":{"seat":0,"card":"AC","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AC","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"JC","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"JC","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"KC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"JD","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"AH","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"6C","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"}],"resigned":null,"earlier_movers":{},"dealt_at":1799841645.0,"undone":false,"reviews":{},"reviews_due":{}},"screens":{"board_id":4,"posted_at":1799841645.0,"reposted_at":0.0,"is_pinned":false,"tells_of_pins":false,"menu_open":false,"paused_by":null,"time_given_by":null,"options_shown":false,"seen_before_board":0,"ending_owed":false,"keyboards":[],"mention":null,"private":{"5000000002":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null},"5000000003":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null},"5000000004":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":false,"asides":{},"options_shown":false,"passed_on":{},"failed_try":null}}}}',0,NULL,0);
INSERT INTO "tables" VALUES(72736078780429,5000000004,0,0,'playing',2,3,NULL,NULL,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":true,"games":1,"best_of":false},"seats":[{"name":"Bosse","user_id":null,"level":"easy","joined":3,"sat_at":0.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false},{"name":"Cy","user_id":5000000004,"level":null,"joined":1,"sat_at":1799841645.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":["taking","tricks"],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false},{"name":"Astrid","user_id":null,"level":"easy","joined":2,"sat_at":0.0,"left":false,"away":false,"timeouts":0,"pauses":0,"moved_at":0.0,"wants_cancel":false,"vote_lapses_at":null,"losses":0,"missed":0,"tips":[],"plan":null,"plan_after":0,"last_step":null,"played_for":{},"left_group":false}],"touched_at":1799841645.0,"phase":"playing","number":1,"turn":{"started":1799841645.0,"clock":null,"wake_at":null,"auto_at":null,"called":true,"reminded":false,"more_time_given":false,"nudged":false,"stand_in_offered":false,"stand_in_votes":[],"rest_gained":0,"is_routine":null,"tips":["trumps"]},"paused_at":null,"pause_length":604800,"excused_until":0.0,"pace_vote":null,"speed_offered":false,"offer_speed_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"ending":null,"ended_at":null,"next_id":null,"badge":"","code":"e65a814940e2a20a1bd7ce73","barred":[],"rematch_of":null,"rematch_id":null,"rematches":0,"declined":[],"gives_up_at":null,"start":null,"deal_suggested":false,"slot":0,"is_lesson":false,"day":null,"is_retry":false,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"S","hands":[["JS","7C","9D","JH","TH","KS"],["TD","JD","TC","JC","KD"],["6S","6C","AS","TS","9H"]],"pile":[],"stock":["AD","KC","AH","QH","6H","AC","7D","9S","QC","8H","6D","KH","8D","8S","7H","8C","QS","QD","7S","9C"],"turn":1,"leading":true,"played":[],"out":[],"loser":null,"moves_made":1,"cleared":[],"taken":["KS"]},"deck":["JS","TD","6S","7C","JD","6C","9D","TC","AS","JH","JC","TS","TH","KD","9H","KS","AD","KC","AH","QH","6H","AC","7D","9S","QC","8H","6D","KH","8D","8S","7H","8C","QS","QD","7S","9C"],"salt":"4f73fd941391f9b9dbc799b0121b2800","moves":["take"],"recent":[{"event":{"seat":0,"card":"KS","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"}],"resigned":null,"earlier_movers":{},"dealt_at":1799841645.0,"undone":false,"reviews":{},"reviews_due":{}},"screens":{"board_id":null,"posted_at":0.0,"reposted_at":0.0,"is_pinned":false,"tells_of_pins":false,"menu_open":false,"paused_by":null,"time_given_by":null,"options_shown":false,"seen_before_board":0,"ending_owed":false,"keyboards":[{"chat_id":5000000004,"message_id":26,"rows":[[["✓ easy","solo:42273023580d::easy 3"],["normal","solo:42273023580d::normal 3"],["hard","solo:42273023580d::hard 3"]],[["2 players","solo:42273023580d::easy 2"],["✓ 3 players","solo:42273023580d::easy 3"],["4 players","solo:42273023580d::easy 4"],["5 players","solo:42273023580d::easy 5"]]]}],"mention":null,"private":{"5000000004":{"lobby_id":null,"names_turn":false,"menu_open":false,"explains_plans":false,"asides":{"rivals":26},"options_shown":false,"passed_on":{},"failed_try":null}}}}',0,NULL,0);
CREATE INDEX ix_notes_written_at ON notes (written_at);
CREATE INDEX ix_outbox_chat_id ON outbox (chat_id);
CREATE INDEX seats_of_a_player ON seats (user_id, is_open);
CREATE INDEX ix_seen_updates_seen_at ON seen_updates (seen_at);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE UNIQUE INDEX one_open_table_in_a_slot ON tables (chat_id, open_thread_id, slot);
CREATE INDEX tables_set_aside ON tables (phase) WHERE phase = 'set_aside';
CREATE INDEX ix_questions_until ON questions (until);
CREATE INDEX ix_questions_user_id ON questions (user_id);
CREATE INDEX games_to_tally ON tables (tallied, finished_at);
CREATE INDEX standings_of_a_player ON standings (user_id);
CREATE UNIQUE INDEX one_deal_a_day ON daily_deals (day);
CREATE INDEX tries_of_a_day ON daily_tries (day, place, moves);
CREATE INDEX tries_at_a_table ON daily_tries (table_id);
CREATE INDEX entries_of_a_player ON daily_entries (user_id, day);
CREATE INDEX ix_daily_mornings_due_at ON daily_mornings (due_at);
CREATE INDEX ix_cleanups_due_at ON cleanups (due_at);
CREATE INDEX tables_in_lobby ON tables (phase) WHERE phase = 'lobby';
CREATE INDEX groups_of_a_bystander ON bystanders (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',253);
COMMIT;
