BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chat_groups (
	id BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT, 
	newest_message_id BIGINT NOT NULL, 
	fool_id BIGINT, 
	moved_to BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "chat_groups" VALUES(-1002000000003,'Group 0','en',8,5000000004,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000004,'Group 1','en',12,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000005,'Group 2','en',11,NULL,NULL);
INSERT INTO "chat_groups" VALUES(-1002000000006,'Group 3','en',7,NULL,NULL);
CREATE TABLE notes (
	id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	written_at DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "notes" VALUES(443868024841,5000000002,1799841645.0,'{"notice": "not_your_turn", "facts": {}}');
CREATE TABLE outages (
	ended_at DOUBLE NOT NULL, 
	started_at DOUBLE NOT NULL, 
	PRIMARY KEY (ended_at)
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	table_id BIGINT, 
	data TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(192,5000000003,'result',152026975158019,'{"turn": 7, "event": {"seat": 2, "card": "6C", "took": false, "led": true, "completed_trick": false, "went_out": false, "drew": "TC"}, "by": "self", "tapped": [19, false]}');
INSERT INTO "outbox" VALUES(194,-1002000000006,'board',152026975158019,'{}');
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
	zone_asked BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(5000000002,'Åsa','en',0,NULL,'Europe/Stockholm',23,8,'none',1,1,0,0);
INSERT INTO "players" VALUES(5000000003,'Борис','en',0,NULL,NULL,23,8,'none',1,1,1,0);
INSERT INTO "players" VALUES(5000000004,'Cy','en',0,NULL,NULL,23,8,'none',1,1,1,0);
CREATE TABLE pulse (
	id BIGINT NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	last_outage_end DOUBLE NOT NULL, 
	refresh_after_id BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1799841645.0,0.0,NULL);
CREATE TABLE seats (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	lost BOOLEAN NOT NULL, 
	message_id BIGINT, 
	message_has_picture BOOLEAN NOT NULL, 
	message_turn INTEGER, 
	PRIMARY KEY (table_id, user_id)
);
INSERT INTO "seats" VALUES(160215742132726,5000000002,0,0,13,0,NULL);
INSERT INTO "seats" VALUES(160215742132726,5000000003,0,0,13,0,NULL);
INSERT INTO "seats" VALUES(160215742132726,5000000004,0,1,12,0,NULL);
INSERT INTO "seats" VALUES(129367683201179,5000000002,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(129367683201179,5000000003,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(129367683201179,5000000004,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(81569813777144,5000000002,0,0,14,0,NULL);
INSERT INTO "seats" VALUES(81569813777144,5000000003,0,0,14,0,NULL);
INSERT INTO "seats" VALUES(81569813777144,5000000004,0,0,13,0,NULL);
INSERT INTO "seats" VALUES(206255022706173,5000000002,1,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(132100436146567,5000000002,1,0,15,0,NULL);
INSERT INTO "seats" VALUES(132100436146567,5000000003,1,0,16,0,1);
INSERT INTO "seats" VALUES(132100436146567,5000000004,1,0,20,0,NULL);
INSERT INTO "seats" VALUES(152026975158019,5000000002,1,0,19,0,NULL);
INSERT INTO "seats" VALUES(152026975158019,5000000003,1,0,19,0,7);
INSERT INTO "seats" VALUES(152026975158019,5000000004,1,0,23,0,8);
INSERT INTO "seats" VALUES(32141275106988,5000000004,1,0,22,0,0);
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
INSERT INTO "seen_updates" VALUES(500000064,1799841645.0);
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
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	thread_id BIGINT NOT NULL, 
	open_thread_id BIGINT, 
	phase TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	board_id BIGINT, 
	due_at DOUBLE, 
	finished_at DOUBLE, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(160215742132726,-1002000000003,0,NULL,'finished',39,3,4,NULL,1799841600.0,'{"options":{"pace":43200,"rules":{"follow_suit":true,"clear_tricks":true,"refill_to_five":true},"hints":false,"games":3},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":1,"lessons":[]}],"touched_at":1799841600.0,"phase":"finished","number":1,"game":{"state":{"rules":{"follow_suit":true,"clear_tricks":true,"refill_to_five":true},"trump":"H","hands":[[],[],["AC","6H","KH"]],"pile":["KS","QH","AH"],"stock":[],"turn":null,"leading":false,"played":[0,1],"out":[0,1],"loser":2,"moves_made":36,"cleared":["9S","TS","9D","7S","TD","7H","6C","9C","KC","JD","8H","9H","8S","JS","QS","QC","KD","TH","7C","JC","6D","6S","AS","7D","8C","TC","8D","QD","AD","JH"],"taken":["KH"]},"deck":["KD","KC","TS","7S","9S","8H","9D","KH","QC","9C","QD","6C","8S","TD","7H","QH","JD","AC","KS","AH","7D","QS","9H","TH","JS","6H","JH","6S","AS","AD","JC","6D","7C","8D","8C","TC"],"salt":"380208a9ad45f23d3b1a11df587fd280","moves":["take","9S","TS","9D","7S","TD","7H","6C","9C","KC","JD","8H","9H","8S","JS","QS","QC","KD","TH","7C","JC","6D","6S","AS","7D","8C","TC","8D","QD","AD","JH","KS","KH","take","QH","AH"],"recent":[{"event":{"seat":2,"card":"7D","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"8C","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"TC","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"8D","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"QD","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"AD","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"JH","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"KS","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"KH","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"KH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"QH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"AH","took":false,"led":false,"completed_trick":false,"went_out":true,"drew":null},"mover":"self"}],"resigned":null},"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":"played_out","ending_owed":false,"ended_at":1799841600.0,"next_id":129367683201179}');
INSERT INTO "tables" VALUES(129367683201179,-1002000000003,0,0,'break',0,3,NULL,1799845200.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":true,"clear_tricks":true,"refill_to_five":true},"hints":false,"games":3},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":1,"lessons":[]}],"touched_at":1799841600.0,"phase":"break","number":2,"game":null,"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(81569813777144,-1002000000004,0,NULL,'cancelled',4,3,4,NULL,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"cancelled","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"D","hands":[["AH","6H","7D","TH","KH"],["QC","KC","7S","KD","9H"],["8D","JH","9S","TD","KS"]],"pile":["6D"],"stock":["8H","JS","QD","6S","9D","7H","QH","6C","TS","9C","AS","JD","8C","QS","TC","AC","AD","7C","8S","JC"],"turn":0,"leading":false,"played":[],"out":[],"loser":null,"moves_made":0,"cleared":[],"taken":[]},"deck":["AH","QC","8D","6H","KC","JH","7D","7S","9S","TH","KD","TD","KH","9H","KS","6D","8H","JS","QD","6S","9D","7H","QH","6C","TS","9C","AS","JD","8C","QS","TC","AC","AD","7C","8S","JC"],"salt":"5eda92d864ac5db9d707107e855c3844","moves":[],"recent":[],"resigned":null},"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":"cancelled","ending_owed":false,"ended_at":1799841600.0,"next_id":null}');
INSERT INTO "tables" VALUES(206255022706173,-1002000000004,0,0,'lobby',1,2,11,1799928000.0,NULL,'{"options":{"pace":172800,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":true,"games":1},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Astrid","user_id":null,"level":"hard","joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"lobby","number":1,"game":null,"turn":null,"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(132100436146567,-1002000000005,0,0,'playing',5,3,4,1800446445.0,NULL,'{"options":{"pace":30,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":1,"pauses":1,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841600.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"H","hands":[["7H","QS","QH","6S","KD","TH"],["KH","JD","QC","KC","8D"],["7D","6C","AD","9D","6H"]],"pile":[],"stock":["TS","AC","AH","9S","8S","QD","TD","8H","9H","8C","AS","6D","9C","KS","JH","7S","JS","TC","JC","7C"],"turn":1,"leading":true,"played":[],"out":[],"loser":null,"moves_made":1,"cleared":[],"taken":["TH"]},"deck":["7H","KH","7D","QS","JD","6C","QH","QC","AD","6S","KC","9D","KD","8D","6H","TH","TS","AC","AH","9S","8S","QD","TD","8H","9H","8C","AS","6D","9C","KS","JH","7S","JS","TC","JC","7C"],"salt":"6a17b9af5b569643d037cdff7c240d49","moves":["take"],"recent":[{"event":{"seat":0,"card":"TH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"timeout"}],"resigned":null},"turn":{"started":1799841630.0,"clock":{"left":15.0,"since":null,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":[]},"paused_at":1799841645.0,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(152026975158019,-1002000000006,0,0,'playing',11,3,4,1799876205.0,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":false,"games":1},"seats":[{"name":"Cy","user_id":5000000004,"level":null,"joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Åsa","user_id":5000000002,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Борис","user_id":5000000003,"level":null,"joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841645.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"H","hands":[["9H","JD","6H","AH","JS","KS"],["8D","KH","QS","8H","JH"],["7C","AD","6S","9C","TC"]],"pile":["8S","9S","AC","8C","JC","AS","6C"],"stock":["TH","6D","7H","7S","TD","9D","KC","QC","7D","TS","QD","QH","KD"],"turn":0,"leading":false,"played":[2],"out":[],"loser":null,"moves_made":8,"cleared":[],"taken":["AH"]},"deck":["9H","8S","7C","JD","8D","AD","6H","JC","6S","8C","KH","9S","AC","QS","AS","AH","8H","6C","JS","KS","JH","9C","TC","TH","6D","7H","7S","TD","9D","KC","QC","7D","TS","QD","QH","KD"],"salt":"7f1a355e526eb523b3df44a47467537a","moves":["take","8S","9S","AC","8C","JC","AS","6C"],"recent":[{"event":{"seat":0,"card":"AH","took":true,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"8S","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"9S","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"AC","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":0,"card":"8C","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":1,"card":"JC","took":false,"led":false,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"AS","took":false,"led":false,"completed_trick":true,"went_out":false,"drew":null},"mover":"self"},{"event":{"seat":2,"card":"6C","took":false,"led":true,"completed_trick":false,"went_out":false,"drew":null},"mover":"self"}],"resigned":null},"turn":{"started":1799841645.0,"clock":{"left":43200.0,"since":1799841645.0,"sleep":null},"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":[]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
INSERT INTO "tables" VALUES(32141275106988,5000000004,0,0,'playing',1,3,NULL,NULL,NULL,'{"options":{"pace":43200,"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"hints":true,"games":1},"seats":[{"name":"Cy","user_id":5000000004,"level":null,"joined":1,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":["taking","tricks"]},{"name":"Astrid","user_id":null,"level":"easy","joined":2,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]},{"name":"Bosse","user_id":null,"level":"easy","joined":3,"left":false,"away":false,"timeouts":0,"pauses":0,"wants_cancel":false,"losses":0,"lessons":[]}],"touched_at":1799841645.0,"phase":"playing","number":1,"game":{"state":{"rules":{"follow_suit":false,"clear_tricks":false,"refill_to_five":false},"trump":"H","hands":[["7H","AH","9C","KD","TD"],["QH","9D","9S","QC","6C"],["9H","AC","JH","AS","KC"]],"pile":["TH"],"stock":["TS","TC","7C","JC","JD","8D","7S","7D","KH","6S","8S","KS","QS","AD","6H","8H","6D","8C","QD","JS"],"turn":0,"leading":false,"played":[],"out":[],"loser":null,"moves_made":0,"cleared":[],"taken":[]},"deck":["7H","QH","9H","AH","9D","AC","9C","9S","JH","KD","QC","AS","TD","6C","KC","TH","TS","TC","7C","JC","JD","8D","7S","7D","KH","6S","8S","KS","QS","AD","6H","8H","6D","8C","QD","JS"],"salt":"202cc8284c717095bcc99ae80f0c8a89","moves":[],"recent":[],"resigned":null},"turn":{"started":1799841645.0,"clock":null,"wake_at":null,"auto_at":null,"reminded":false,"more_time_given":false,"sleep_extended":false,"lessons":["trumps"]},"paused_at":null,"desertion":null,"silenced_at":null,"probe_at":null,"reposted_at":0.0,"ending":null,"ending_owed":false,"ended_at":null,"next_id":null}');
CREATE INDEX ix_notes_written_at ON notes (written_at);
CREATE INDEX ix_outbox_chat_id ON outbox (chat_id);
CREATE INDEX seats_of_a_player ON seats (user_id, is_open);
CREATE INDEX ix_seen_updates_seen_at ON seen_updates (seen_at);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE UNIQUE INDEX one_open_table_in_a_place ON tables (chat_id, open_thread_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',194);
COMMIT;
