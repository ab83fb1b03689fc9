-- The database in which OpenCode 1.19.5 kept a thread that the SDK at commit 1b41b48 made, and a fork of it.
-- The event log is left out, and {project} stands for the project's folder.
BEGIN TRANSACTION;
CREATE TABLE `account` (
          `id` text PRIMARY KEY,
          `email` text NOT NULL,
          `url` text NOT NULL,
          `access_token` text NOT NULL,
          `refresh_token` text NOT NULL,
          `token_expiry` integer,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL
        );
CREATE TABLE `account_state` (
          `id` integer PRIMARY KEY,
          `active_account_id` text,
          `active_org_id` text,
          CONSTRAINT `fk_account_state_active_account_id_account_id_fk` FOREIGN KEY (`active_account_id`) REFERENCES `account`(`id`) ON DELETE SET NULL
        );
CREATE TABLE `control_account` (
          `email` text NOT NULL,
          `url` text NOT NULL,
          `access_token` text NOT NULL,
          `refresh_token` text NOT NULL,
          `token_expiry` integer,
          `active` integer NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          CONSTRAINT `control_account_pk` PRIMARY KEY(`email`, `url`)
        );
CREATE TABLE `credential` (
          `id` text PRIMARY KEY,
          `integration_id` text,
          `label` text NOT NULL,
          `value` text NOT NULL,
          `connector_id` text,
          `method_id` text,
          `active` integer,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL
        );
CREATE TABLE `data_migration` (
          `name` text PRIMARY KEY,
          `time_completed` integer NOT NULL
        );
CREATE TABLE `event` (
          `id` text PRIMARY KEY,
          `aggregate_id` text NOT NULL,
          `seq` integer NOT NULL,
          `type` text NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_event_aggregate_id_event_sequence_aggregate_id_fk` FOREIGN KEY (`aggregate_id`) REFERENCES `event_sequence`(`aggregate_id`) ON DELETE CASCADE
        );
CREATE TABLE `event_sequence` (
          `aggregate_id` text PRIMARY KEY,
          `seq` integer NOT NULL,
          `owner_id` text
        );
INSERT INTO "event_sequence" VALUES('ses_d2ae580d4ffemTKoVkJMCLFsvQ',113,NULL);
INSERT INTO "event_sequence" VALUES('ses_d2ae5393dffeauC8Bg7WGL1VBj',50,NULL);
CREATE TABLE `message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
INSERT INTO "message" VALUES('msg_2d51a7f3000000000c25d33a2d','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871618571,1798871623195,'{"role":"user","time":{"created":1798871618571},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51a94cb001L4gjMoFXce3DtM','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871618763,1798871623070,'{"parentID":"msg_2d51a7f3000000000c25d33a2d","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871618763,"completed":1798871623051},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51aa6e8000705f81b07c2cfe','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871623427,1798871626488,'{"role":"user","time":{"created":1798871623427},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51aa759001fC37Y6ncwsvQvF','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871623513,1798871624506,'{"parentID":"msg_2d51aa6e8000705f81b07c2cfe","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871623513,"completed":1798871624494},"finish":"tool-calls"}');
INSERT INTO "message" VALUES('msg_2d51aab52001JFrU3NePRSWPOj','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871624530,1798871625084,'{"parentID":"msg_2d51aa6e8000705f81b07c2cfe","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871624530,"completed":1798871625078},"finish":"tool-calls"}');
INSERT INTO "message" VALUES('msg_2d51aada0001CaQwHSd4WQcrDf','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871625120,1798871626391,'{"parentID":"msg_2d51aa6e8000705f81b07c2cfe","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871625120,"completed":1798871626390},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51aae40000c3c5e61ad1e439','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871625323,1798871626789,'{"role":"user","time":{"created":1798871625323},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ab2ad001It2OjeiCZYctjG','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871626413,1798871626718,'{"parentID":"msg_2d51aae40000c3c5e61ad1e439","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871626413,"completed":1798871626717},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51ab2b20000000036bda1f8e','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627064,1798871627199,'{"role":"user","time":{"created":1798871627064},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ab56e001nnHa3hIjTg8D3q','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627118,1798871627308,'{"parentID":"msg_2d51ab2b20000000036bda1f8e","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0,"tokens":{"input":0,"output":0,"reasoning":0,"cache":{"read":0,"write":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871627118,"completed":1798871627307},"error":{"name":"APIError","data":{"message":"not available in your region","statusCode":403,"isRetryable":false,"responseHeaders":{"content-length":"80","content-type":"application/json","date":"Sat, 02 Jan 2027 06:33:47 GMT","server":"BaseHTTP/0.6 Python/3.11.7"},"responseBody":"{\"error\": {\"message\": \"not available in your region\", \"type\": \"scripted_error\"}}","metadata":{"url":"http://127.0.0.1:46601/v1/chat/completions"}}}}');
INSERT INTO "message" VALUES('msg_2d51ab68400004df0e29d31e06','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627447,1798871627935,'{"role":"user","time":{"created":1798871627447},"agent":"instructed","model":{"providerID":"scripted","modelID":"backup"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ab7450010QP6PdDEgPhxU1','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627590,1798871627894,'{"parentID":"msg_2d51ab68400004df0e29d31e06","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"backup","providerID":"scripted","time":{"created":1798871627590,"completed":1798871627871},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51ab94b00078e36ac0918e31','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871628129,1798871628312,'{"role":"user","time":{"created":1798871628129},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ab9a4001Leu58NQQIYvmHE','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871628221,1798871628418,'{"parentID":"msg_2d51ab94b00078e36ac0918e31","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0,"tokens":{"input":0,"output":0,"reasoning":0,"cache":{"read":0,"write":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871628221,"completed":1798871628403},"error":{"name":"APIError","data":{"message":"bad","statusCode":401,"isRetryable":false,"responseHeaders":{"content-length":"55","content-type":"application/json","date":"Sat, 02 Jan 2027 06:33:48 GMT","server":"BaseHTTP/0.6 Python/3.11.7"},"responseBody":"{\"error\": {\"message\": \"bad\", \"type\": \"scripted_error\"}}","metadata":{"url":"http://127.0.0.1:46601/v1/chat/completions"}}}}');
INSERT INTO "message" VALUES('msg_2d51abb86000740c73acb948c7','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871628696,1798871628842,'{"role":"user","time":{"created":1798871628696},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51abbeb001rJEQsAJO18fgzx','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871628779,1798871630618,'{"parentID":"msg_2d51abb86000740c73acb948c7","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0,"tokens":{"input":0,"output":0,"reasoning":0,"cache":{"read":0,"write":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871628779,"completed":1798871630601},"error":{"name":"MessageAbortedError","data":{"message":"Aborted"}}}');
INSERT INTO "message" VALUES('msg_2d51ac40c001wubflJ6IoF53vY','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871630860,1798871631392,'{"role":"user","model":{"providerID":"scripted","modelID":"main"},"agent":"instructed","time":{"created":1798871630860},"summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac56a001NN2r630QPzob0P','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871631211,1798871631331,'{"role":"assistant","parentID":"msg_2d51ac40c001wubflJ6IoF53vY","mode":"compaction","agent":"compaction","summary":true,"path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871631211,"completed":1798871631330},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51ac6e2001b6ZBcort1V5MZV','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871618571,1798871631586,'{"role":"user","time":{"created":1798871618571},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac6fa001JlZY3CLsSu5llD','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871618763,1798871631611,'{"parentID":"msg_2d51ac6e2001b6ZBcort1V5MZV","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871618763,"completed":1798871623051},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51ac73b001fnB5tSQZrwTzLk','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871623427,1798871631676,'{"role":"user","time":{"created":1798871623427},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac74a0019ixMYj8WpK2pBN','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871623513,1798871631691,'{"parentID":"msg_2d51ac73b001fnB5tSQZrwTzLk","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871623513,"completed":1798871624494},"finish":"tool-calls"}');
INSERT INTO "message" VALUES('msg_2d51ac773001btn2bJcL15JKnm','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871624530,1798871631732,'{"parentID":"msg_2d51ac73b001fnB5tSQZrwTzLk","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871624530,"completed":1798871625078},"finish":"tool-calls"}');
INSERT INTO "message" VALUES('msg_2d51ac784002axHZGStCDgl8z3','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871625120,1798871631749,'{"parentID":"msg_2d51ac73b001fnB5tSQZrwTzLk","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871625120,"completed":1798871626390},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51ac7bb0018Yd0zee2z25JRa','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871625323,1798871631804,'{"role":"user","time":{"created":1798871625323},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac7cf001CcbAD7htZsB4aL','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871626413,1798871631823,'{"parentID":"msg_2d51ac7bb0018Yd0zee2z25JRa","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871626413,"completed":1798871626717},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51ac803001A3fiXG24tEXJch','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871627064,1798871631876,'{"role":"user","time":{"created":1798871627064},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac805001rWRQge9nJ0P8pQ','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871627118,1798871631904,'{"parentID":"msg_2d51ac803001A3fiXG24tEXJch","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0,"tokens":{"input":0,"output":0,"reasoning":0,"cache":{"read":0,"write":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871627118,"completed":1798871627307},"error":{"name":"APIError","data":{"message":"not available in your region","statusCode":403,"isRetryable":false,"responseHeaders":{"content-length":"80","content-type":"application/json","date":"Sat, 02 Jan 2027 06:33:47 GMT","server":"BaseHTTP/0.6 Python/3.11.7"},"responseBody":"{\"error\": {\"message\": \"not available in your region\", \"type\": \"scripted_error\"}}","metadata":{"url":"http://127.0.0.1:46601/v1/chat/completions"}}}}');
INSERT INTO "message" VALUES('msg_2d51ac820001BxSF9o0btibGiu','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871627447,1798871631926,'{"role":"user","time":{"created":1798871627447},"agent":"instructed","model":{"providerID":"scripted","modelID":"backup"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac84a001qBtNB7bHTNpVXQ','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871627590,1798871631947,'{"parentID":"msg_2d51ac820001BxSF9o0btibGiu","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"backup","providerID":"scripted","time":{"created":1798871627590,"completed":1798871627871},"finish":"stop"}');
INSERT INTO "message" VALUES('msg_2d51ac87f001KIZnWa3q04V3f4','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871628129,1798871632000,'{"role":"user","time":{"created":1798871628129},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac8810019MfQjAixjPNt28','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871628221,1798871632001,'{"parentID":"msg_2d51ac87f001KIZnWa3q04V3f4","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0,"tokens":{"input":0,"output":0,"reasoning":0,"cache":{"read":0,"write":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871628221,"completed":1798871628403},"error":{"name":"APIError","data":{"message":"bad","statusCode":401,"isRetryable":false,"responseHeaders":{"content-length":"55","content-type":"application/json","date":"Sat, 02 Jan 2027 06:33:48 GMT","server":"BaseHTTP/0.6 Python/3.11.7"},"responseBody":"{\"error\": {\"message\": \"bad\", \"type\": \"scripted_error\"}}","metadata":{"url":"http://127.0.0.1:46601/v1/chat/completions"}}}}');
INSERT INTO "message" VALUES('msg_2d51ac89e0016QyfZI7BOmToyy','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871628696,1798871632043,'{"role":"user","time":{"created":1798871628696},"agent":"instructed","model":{"providerID":"scripted","modelID":"main"},"system":"Be a pirate.","summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac8bb001zI4krX9Cijyivf','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871628779,1798871632096,'{"parentID":"msg_2d51ac89e0016QyfZI7BOmToyy","role":"assistant","mode":"instructed","agent":"instructed","path":{"cwd":"{project}","root":"/"},"cost":0,"tokens":{"input":0,"output":0,"reasoning":0,"cache":{"read":0,"write":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871628779,"completed":1798871630601},"error":{"name":"MessageAbortedError","data":{"message":"Aborted"}}}');
INSERT INTO "message" VALUES('msg_2d51ac95a001xDGVJwNm56VaiB','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871630860,1798871632219,'{"role":"user","model":{"providerID":"scripted","modelID":"main"},"agent":"instructed","time":{"created":1798871630860},"summary":{"diffs":[]}}');
INSERT INTO "message" VALUES('msg_2d51ac96d001XLS9SybFNIehwh','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631211,1798871632238,'{"role":"assistant","parentID":"msg_2d51ac95a001xDGVJwNm56VaiB","mode":"compaction","agent":"compaction","summary":true,"path":{"cwd":"{project}","root":"/"},"cost":0.00014,"tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"modelID":"main","providerID":"scripted","time":{"created":1798871631211,"completed":1798871631330},"finish":"stop"}');
CREATE TABLE "migration" (id TEXT PRIMARY KEY, time_completed INTEGER NOT NULL);
INSERT INTO "migration" VALUES('20260127222353_familiar_lady_ursula',1798871609935);
INSERT INTO "migration" VALUES('20260211171708_add_project_commands',1798871609935);
INSERT INTO "migration" VALUES('20260213144116_wakeful_the_professor',1798871609935);
INSERT INTO "migration" VALUES('20260225215848_workspace',1798871609935);
INSERT INTO "migration" VALUES('20260227213759_add_session_workspace_id',1798871609935);
INSERT INTO "migration" VALUES('20260228203230_blue_harpoon',1798871609935);
INSERT INTO "migration" VALUES('20260303231226_add_workspace_fields',1798871609935);
INSERT INTO "migration" VALUES('20260309230000_move_org_to_state',1798871609935);
INSERT INTO "migration" VALUES('20260312043431_session_message_cursor',1798871609935);
INSERT INTO "migration" VALUES('20260323234822_events',1798871609935);
INSERT INTO "migration" VALUES('20260410174513_workspace-name',1798871609935);
INSERT INTO "migration" VALUES('20260413175956_chief_energizer',1798871609935);
INSERT INTO "migration" VALUES('20260423070820_add_icon_url_override',1798871609936);
INSERT INTO "migration" VALUES('20260427172553_slow_nightmare',1798871609936);
INSERT INTO "migration" VALUES('20260428004200_add_session_path',1798871609936);
INSERT INTO "migration" VALUES('20260501142318_next_venus',1798871609936);
INSERT INTO "migration" VALUES('20260504145000_add_sync_owner',1798871609936);
INSERT INTO "migration" VALUES('20260507164347_add_workspace_time',1798871609936);
INSERT INTO "migration" VALUES('20260510033149_session_usage',1798871609936);
INSERT INTO "migration" VALUES('20260511000411_data_migration_state',1798871609936);
INSERT INTO "migration" VALUES('20260511173437_session-metadata',1798871609936);
INSERT INTO "migration" VALUES('20260601010001_normalize_storage_paths',1798871609936);
INSERT INTO "migration" VALUES('20260601202201_amazing_prowler',1798871609936);
INSERT INTO "migration" VALUES('20260602002951_lowly_union_jack',1798871609936);
INSERT INTO "migration" VALUES('20260602182828_add_project_directories',1798871609936);
INSERT INTO "migration" VALUES('20260603001617_session_message_projection_indexes',1798871609936);
INSERT INTO "migration" VALUES('20260603040000_session_message_projection_order',1798871609937);
INSERT INTO "migration" VALUES('20260603141458_session_input_inbox',1798871609937);
INSERT INTO "migration" VALUES('20260603160727_jittery_ezekiel_stane',1798871609937);
INSERT INTO "migration" VALUES('20260604172448_event_sourced_session_input',1798871609937);
INSERT INTO "migration" VALUES('20260605003541_add_session_context_snapshot',1798871609937);
INSERT INTO "migration" VALUES('20260605042240_add_context_epoch_agent',1798871609937);
INSERT INTO "migration" VALUES('20260611035744_credential',1798871609937);
INSERT INTO "migration" VALUES('20260611192811_lush_chimera',1798871609937);
INSERT INTO "migration" VALUES('20260612174303_project_dir_strategy',1798871609937);
INSERT INTO "migration" VALUES('20260622142730_simplify_session_context_epoch',1798871609937);
INSERT INTO "migration" VALUES('20260622170816_reset_v2_session_state',1798871609954);
INSERT INTO "migration" VALUES('20260622202450_simplify_session_input',1798871609955);
CREATE TABLE `part` (
          `id` text PRIMARY KEY,
          `message_id` text NOT NULL,
          `session_id` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_part_message_id_message_id_fk` FOREIGN KEY (`message_id`) REFERENCES `message`(`id`) ON DELETE CASCADE
        );
INSERT INTO "part" VALUES('prt_2d51a7f3000000000c25d33a2d2f56cd010000','msg_2d51a7f3000000000c25d33a2d','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871618639,1798871618643,'{"type":"text","text":"First.","metadata":{"opencorvus_sdk_idempotency":{"version":1,"key":"a","prompt":"2f56cd01c143144638ee6f5cb0abd48a50b74c6855ff6571cbea679e3de94073"}}}');
INSERT INTO "part" VALUES('prt_2d51a7f3000000000c25d33a2d2f56cd010001','msg_2d51a7f3000000000c25d33a2d','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871618644,1798871618659,'{"type":"text","text":"<attachment name=''n.md''>\nnotes\n</attachment>","metadata":{"opencorvus_sdk_attachment":"n.md"}}');
INSERT INTO "part" VALUES('prt_2d51aa4ad001voEDXU6Wb0X16b','msg_2d51a94cb001L4gjMoFXce3DtM','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871622829,1798871622858,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51aa520001Ccq7HDqJz7ShCo','msg_2d51a94cb001L4gjMoFXce3DtM','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871622944,1798871622994,'{"type":"text","text":"One.","time":{"start":1798871622944,"end":1798871622984}}');
INSERT INTO "part" VALUES('prt_2d51aa572001cbu4OL5zg9gSh9','msg_2d51a94cb001L4gjMoFXce3DtM','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871623026,1798871623035,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51aa704001ZhKJWVS81WWw4U','msg_2d51aa6e8000705f81b07c2cfe','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871623443,1798871623461,'{"type":"text","text":"Second."}');
INSERT INTO "part" VALUES('prt_2d51aa898001HKmVOuG5cDg4V9','msg_2d51aa759001fC37Y6ncwsvQvF','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871623832,1798871623843,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51aa8b10013zGjFseJkXNBbG','msg_2d51aa759001fC37Y6ncwsvQvF','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871623857,1798871624442,'{"type":"tool","tool":"bash","callID":"call_400ce3c81cb0419f","state":{"status":"completed","input":{"command":"echo hi","description":"d"},"output":"hi\n","metadata":{"output":"hi\n","exit":0,"truncated":false},"title":"echo hi","time":{"start":1798871623954,"end":1798871624435}}}');
INSERT INTO "part" VALUES('prt_2d51aab11001pgjOfKBrZbp8w0','msg_2d51aa759001fC37Y6ncwsvQvF','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871624468,1798871624469,'{"reason":"tool-calls","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51aac65001C1vLFhugXmNthv','msg_2d51aab52001JFrU3NePRSWPOj','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871624805,1798871624814,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51aac7a0019gT5LAyIjBPRM6','msg_2d51aab52001JFrU3NePRSWPOj','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871624826,1798871625030,'{"type":"tool","tool":"bash","callID":"call_b5a06f3ff6494abe","state":{"status":"error","input":{"command":"echo no","description":"d"},"error":"The user rejected permission to use this specific tool call with the following feedback: The user denied this.","time":{"start":1798871624918,"end":1798871625030}}}');
INSERT INTO "part" VALUES('prt_2d51aad590015GjpWy44LTsfjC','msg_2d51aab52001JFrU3NePRSWPOj','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871625050,1798871625050,'{"reason":"tool-calls","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51aae40000c3c5e61ad1e4390000','msg_2d51aae40000c3c5e61ad1e439','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871625325,1798871625335,'{"type":"text","text":"More","metadata":{"opencorvus_sdk_continuation":true,"opencorvus_sdk_steering":true}}');
INSERT INTO "part" VALUES('prt_2d51ab232001Qfr1gSXLlJ8ByK','msg_2d51aada0001CaQwHSd4WQcrDf','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871626290,1798871626298,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ab2430015Zhh3ALR7f0nf0','msg_2d51aada0001CaQwHSd4WQcrDf','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871626307,1798871626340,'{"type":"text","text":"Two.","time":{"start":1798871626307,"end":1798871626321}}');
INSERT INTO "part" VALUES('prt_2d51ab27e001uVLMBJmwfi7v8o','msg_2d51aada0001CaQwHSd4WQcrDf','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871626366,1798871626367,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ab372001B3WrZyTAS9vSYk','msg_2d51ab2ad001It2OjeiCZYctjG','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871626610,1798871626611,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ab38c001mGrvmYyElvYY17','msg_2d51ab2ad001It2OjeiCZYctjG','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871626636,1798871626670,'{"type":"text","text":"Steered.","time":{"start":1798871626636,"end":1798871626654}}');
INSERT INTO "part" VALUES('prt_2d51ab3b0001D5XVyuHN9cpuY9','msg_2d51ab2ad001It2OjeiCZYctjG','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871626672,1798871626672,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ab2b20000000036bda1f8e74dc14bc0000','msg_2d51ab2b20000000036bda1f8e','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627076,1798871627085,'{"type":"text","text":"Third.","metadata":{"opencorvus_sdk_idempotency":{"version":1,"key":"c","prompt":"74dc14bcb9d9af6ff342993628e5af48bdbb839a72953fd1015eb0d948621245"}}}');
INSERT INTO "part" VALUES('prt_2d51ab6e6001E7YjtpyCt8ioxQ','msg_2d51ab68400004df0e29d31e06','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627515,1798871627516,'{"type":"text","text":"The model that was answering became unavailable. Continue with the last request from where you stopped. Do not repeat tool calls that have finished.","metadata":{"opencorvus_sdk_continuation":true}}');
INSERT INTO "part" VALUES('prt_2d51ab803001SsFoFhKY5bJDS8','msg_2d51ab7450010QP6PdDEgPhxU1','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627779,1798871627780,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ab81d001z37thNRT45I92f','msg_2d51ab7450010QP6PdDEgPhxU1','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627806,1798871627809,'{"type":"text","text":"Rescued.","time":{"start":1798871627805,"end":1798871627808}}');
INSERT INTO "part" VALUES('prt_2d51ab83b001Bsz1JWpTfYXpbS','msg_2d51ab7450010QP6PdDEgPhxU1','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871627835,1798871627836,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ab96e0016d7ml7JxpViGDS','msg_2d51ab94b00078e36ac0918e31','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871628143,1798871628143,'{"type":"text","text":"Fourth."}');
INSERT INTO "part" VALUES('prt_2d51abb98001F43OzeWRtHEjKM','msg_2d51abb86000740c73acb948c7','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871628716,1798871628723,'{"type":"text","text":"Fifth."}');
INSERT INTO "part" VALUES('prt_2d51ac426001BZbqxKeH3hYP7B','msg_2d51ac40c001wubflJ6IoF53vY','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871630886,1798871630894,'{"type":"compaction","auto":false}');
INSERT INTO "part" VALUES('prt_2d51ac59f001JWs5ldKulfO1Ac','msg_2d51ac56a001NN2r630QPzob0P','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871631264,1798871631265,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ac5ac001lAP7oNUF7TJRv4','msg_2d51ac56a001NN2r630QPzob0P','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871631276,1798871631298,'{"type":"text","text":"Sum.","time":{"start":1798871631276,"end":1798871631297}}');
INSERT INTO "part" VALUES('prt_2d51ac5c8001RYj95XnO5GGhBt','msg_2d51ac56a001NN2r630QPzob0P','ses_d2ae580d4ffemTKoVkJMCLFsvQ',1798871631304,1798871631311,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ac6e3001slDaOetf7QaZdU','msg_2d51ac6e2001b6ZBcort1V5MZV','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631587,1798871631588,'{"type":"text","text":"First.","metadata":{"opencorvus_sdk_idempotency":{"version":1,"key":"a","prompt":"2f56cd01c143144638ee6f5cb0abd48a50b74c6855ff6571cbea679e3de94073"}}}');
INSERT INTO "part" VALUES('prt_2d51ac6e40010xeKnhn9lRGKqN','msg_2d51ac6e2001b6ZBcort1V5MZV','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631588,1798871631589,'{"type":"text","text":"<attachment name=''n.md''>\nnotes\n</attachment>","metadata":{"opencorvus_sdk_attachment":"n.md"}}');
INSERT INTO "part" VALUES('prt_2d51ac71c001UO0znUKeD9iU2D','msg_2d51ac6fa001JlZY3CLsSu5llD','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631644,1798871631649,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ac72b001cD9jlQxYb6NvXz','msg_2d51ac6fa001JlZY3CLsSu5llD','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631659,1798871631660,'{"type":"text","text":"One.","time":{"start":1798871622944,"end":1798871622984}}');
INSERT INTO "part" VALUES('prt_2d51ac73a001CEL1EOnKNwY17K','msg_2d51ac6fa001JlZY3CLsSu5llD','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631674,1798871631675,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ac73d001ksR5XiwicsUkSc','msg_2d51ac73b001fnB5tSQZrwTzLk','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631677,1798871631690,'{"type":"text","text":"Second."}');
INSERT INTO "part" VALUES('prt_2d51ac74c001kAopg6jbudietw','msg_2d51ac74a0019ixMYj8WpK2pBN','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631692,1798871631692,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ac75b001gQhL5jVESga0Ko','msg_2d51ac74a0019ixMYj8WpK2pBN','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631707,1798871631708,'{"type":"tool","tool":"bash","callID":"call_400ce3c81cb0419f","state":{"status":"completed","input":{"command":"echo hi","description":"d"},"output":"hi\n","metadata":{"output":"hi\n","exit":0,"truncated":false},"title":"echo hi","time":{"start":1798871623954,"end":1798871624435}}}');
INSERT INTO "part" VALUES('prt_2d51ac76a001w5H6DTvdiwvP1a','msg_2d51ac74a0019ixMYj8WpK2pBN','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631722,1798871631723,'{"reason":"tool-calls","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ac782001VAL5FX2kRpjOGk','msg_2d51ac773001btn2bJcL15JKnm','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631746,1798871631747,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ac783001ECMg6MWLWwE5tC','msg_2d51ac773001btn2bJcL15JKnm','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631747,1798871631747,'{"type":"tool","tool":"bash","callID":"call_b5a06f3ff6494abe","state":{"status":"error","input":{"command":"echo no","description":"d"},"error":"The user rejected permission to use this specific tool call with the following feedback: The user denied this.","time":{"start":1798871624918,"end":1798871625030}}}');
INSERT INTO "part" VALUES('prt_2d51ac784001rfWZPPa6uG6ThT','msg_2d51ac773001btn2bJcL15JKnm','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631748,1798871631748,'{"reason":"tool-calls","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ac785001LZnfpb9KasToVL','msg_2d51ac784002axHZGStCDgl8z3','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631749,1798871631767,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ac798001AXyxX9ZHJL8U8E','msg_2d51ac784002axHZGStCDgl8z3','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631768,1798871631769,'{"type":"text","text":"Two.","time":{"start":1798871626307,"end":1798871626321}}');
INSERT INTO "part" VALUES('prt_2d51ac7ae001k4z3PmWbm1cY0Q','msg_2d51ac784002axHZGStCDgl8z3','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631802,1798871631803,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ac7ce0015YY25C9NexkbKi','msg_2d51ac7bb0018Yd0zee2z25JRa','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631822,1798871631823,'{"type":"text","text":"More","metadata":{"opencorvus_sdk_continuation":true,"opencorvus_sdk_steering":true}}');
INSERT INTO "part" VALUES('prt_2d51ac7d0001F343GLGk63qhhQ','msg_2d51ac7cf001CcbAD7htZsB4aL','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631824,1798871631824,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ac7d0002SWEN7iFRyDAbfP','msg_2d51ac7cf001CcbAD7htZsB4aL','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631824,1798871631825,'{"type":"text","text":"Steered.","time":{"start":1798871626636,"end":1798871626654}}');
INSERT INTO "part" VALUES('prt_2d51ac7d10014vTVpZhtfBc9SF','msg_2d51ac7cf001CcbAD7htZsB4aL','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631825,1798871631868,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ac804001vORErVHISFXwKu','msg_2d51ac803001A3fiXG24tEXJch','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631876,1798871631877,'{"type":"text","text":"Third.","metadata":{"opencorvus_sdk_idempotency":{"version":1,"key":"c","prompt":"74dc14bcb9d9af6ff342993628e5af48bdbb839a72953fd1015eb0d948621245"}}}');
INSERT INTO "part" VALUES('prt_2d51ac8360016PVJcVa4Zm3cym','msg_2d51ac820001BxSF9o0btibGiu','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631927,1798871631946,'{"type":"text","text":"The model that was answering became unavailable. Continue with the last request from where you stopped. Do not repeat tool calls that have finished.","metadata":{"opencorvus_sdk_continuation":true}}');
INSERT INTO "part" VALUES('prt_2d51ac84b001SMz6Y6ePc030G4','msg_2d51ac84a001qBtNB7bHTNpVXQ','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631947,1798871631948,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ac84c0012WY1zraJKsEhmY','msg_2d51ac84a001qBtNB7bHTNpVXQ','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631948,1798871631980,'{"type":"text","text":"Rescued.","time":{"start":1798871627805,"end":1798871627808}}');
INSERT INTO "part" VALUES('prt_2d51ac86c00149F0jNiVuFGU5p','msg_2d51ac84a001qBtNB7bHTNpVXQ','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871631998,1798871631999,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
INSERT INTO "part" VALUES('prt_2d51ac880001etXHSbht4x45gk','msg_2d51ac87f001KIZnWa3q04V3f4','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871632000,1798871632000,'{"type":"text","text":"Fourth."}');
INSERT INTO "part" VALUES('prt_2d51ac8b40010GtwfrRplbqLU7','msg_2d51ac89e0016QyfZI7BOmToyy','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871632053,1798871632059,'{"type":"text","text":"Fifth."}');
INSERT INTO "part" VALUES('prt_2d51ac95b001b5jFZZAc8961pI','msg_2d51ac95a001xDGVJwNm56VaiB','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871632219,1798871632237,'{"type":"compaction","auto":false}');
INSERT INTO "part" VALUES('prt_2d51ac96e001CD41FJp7cpsUA2','msg_2d51ac96d001XLS9SybFNIehwh','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871632238,1798871632239,'{"type":"step-start"}');
INSERT INTO "part" VALUES('prt_2d51ac96f001s3WlhUU1QhAWks','msg_2d51ac96d001XLS9SybFNIehwh','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871632239,1798871632270,'{"type":"text","text":"Sum.","time":{"start":1798871631276,"end":1798871631297}}');
INSERT INTO "part" VALUES('prt_2d51ac98f001FAh5t0HObFOuH8','msg_2d51ac96d001XLS9SybFNIehwh','ses_d2ae5393dffeauC8Bg7WGL1VBj',1798871632271,1798871632272,'{"reason":"stop","type":"step-finish","tokens":{"total":120,"input":100,"output":20,"reasoning":0,"cache":{"write":0,"read":0}},"cost":0.00014}');
CREATE TABLE `permission` (
          `id` text PRIMARY KEY,
          `project_id` text NOT NULL,
          `action` text NOT NULL,
          `resource` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          CONSTRAINT `fk_permission_project_id_project_id_fk` FOREIGN KEY (`project_id`) REFERENCES `project`(`id`) ON DELETE CASCADE
        );
CREATE TABLE `project` (
          `id` text PRIMARY KEY,
          `worktree` text NOT NULL,
          `vcs` text,
          `name` text,
          `icon_url` text,
          `icon_url_override` text,
          `icon_color` text,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `time_initialized` integer,
          `sandboxes` text NOT NULL,
          `commands` text
        );
INSERT INTO "project" VALUES('global','/',NULL,NULL,NULL,NULL,NULL,1798871612724,1798871612724,NULL,'[]',NULL);
CREATE TABLE `project_directory` (
          `project_id` text NOT NULL,
          `directory` text NOT NULL,
          `type` text,
          `strategy` text,
          `time_created` integer NOT NULL,
          CONSTRAINT `project_directory_pk` PRIMARY KEY(`project_id`, `directory`),
          CONSTRAINT `fk_project_directory_project_id_project_id_fk` FOREIGN KEY (`project_id`) REFERENCES `project`(`id`) ON DELETE CASCADE
        );
CREATE TABLE `session` (
          `id` text PRIMARY KEY,
          `project_id` text NOT NULL,
          `workspace_id` text,
          `parent_id` text,
          `slug` text NOT NULL,
          `directory` text NOT NULL,
          `path` text,
          `title` text NOT NULL,
          `version` text NOT NULL,
          `share_url` text,
          `summary_additions` integer,
          `summary_deletions` integer,
          `summary_files` integer,
          `summary_diffs` text,
          `metadata` text,
          `cost` real DEFAULT 0 NOT NULL,
          `tokens_input` integer DEFAULT 0 NOT NULL,
          `tokens_output` integer DEFAULT 0 NOT NULL,
          `tokens_reasoning` integer DEFAULT 0 NOT NULL,
          `tokens_cache_read` integer DEFAULT 0 NOT NULL,
          `tokens_cache_write` integer DEFAULT 0 NOT NULL,
          `revert` text,
          `permission` text,
          `agent` text,
          `model` text,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `time_compacting` integer,
          `time_archived` integer,
          CONSTRAINT `fk_session_project_id_project_id_fk` FOREIGN KEY (`project_id`) REFERENCES `project`(`id`) ON DELETE CASCADE
        );
INSERT INTO "session" VALUES('ses_d2ae580d4ffemTKoVkJMCLFsvQ','global',NULL,NULL,'happy-panda','{project}','','k','1.19.5',NULL,0,0,0,NULL,'{"opencorvus_sdk":{"version":1,"key":"k","instructions":"Be a pirate.","allowed_tools":["bash","read"]}}',9.79999999999999751518e-04,700,140,0,0,0,NULL,'[{"permission":"*","pattern":"*","action":"deny"},{"permission":"ocpy????_??????_*","pattern":"*","action":"deny"},{"permission":"ocpy????_66peec_*","pattern":"*","action":"allow"},{"permission":"bash","pattern":"*","action":"ask"},{"permission":"doom_loop","pattern":"*","action":"ask"},{"permission":"external_directory","pattern":"*","action":"ask"},{"permission":"external_directory","pattern":"/home/user/.local/share/opencode/tool-output/*","action":"allow"},{"permission":"invalid","pattern":"*","action":"allow"},{"permission":"read","pattern":"*","action":"allow"},{"permission":"read","pattern":"*.env","action":"ask"},{"permission":"read","pattern":"*.env.*","action":"ask"},{"permission":"read","pattern":"*.env.example","action":"allow"},{"permission":"read","pattern":"mcp:*","action":"ask"}]','instructed','{"id":"main","providerID":"scripted","variant":"default"}',1798871613227,1798871631378,NULL,NULL);
INSERT INTO "session" VALUES('ses_d2ae5393dffeauC8Bg7WGL1VBj','global',NULL,NULL,'happy-nebula','{project}','','k (fork #1)','1.19.5',NULL,NULL,NULL,NULL,NULL,'{"opencorvus_sdk":{"version":1,"instructions":"Be a pirate.","allowed_tools":["bash","read"],"forked_from":"ses_d2ae580d4ffemTKoVkJMCLFsvQ"}}',9.79999999999999751518e-04,700,140,0,0,0,NULL,'[{"permission":"*","pattern":"*","action":"deny"},{"permission":"ocpy????_??????_*","pattern":"*","action":"deny"},{"permission":"ocpy????_a2hl34_*","pattern":"*","action":"allow"}]',NULL,NULL,1798871631554,1798871632423,NULL,NULL);
CREATE TABLE `session_context_epoch` (
          `session_id` text PRIMARY KEY,
          `baseline` text NOT NULL,
          `snapshot` text NOT NULL,
          `baseline_seq` integer NOT NULL,
          CONSTRAINT `fk_session_context_epoch_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
CREATE TABLE `session_input` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `prompt` text NOT NULL,
          `delivery` text NOT NULL,
          `admitted_seq` integer NOT NULL,
          `promoted_seq` integer,
          `time_created` integer NOT NULL,
          CONSTRAINT `fk_session_input_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
CREATE TABLE `session_message` (
          `id` text PRIMARY KEY,
          `session_id` text NOT NULL,
          `type` text NOT NULL,
          `seq` integer NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          `data` text NOT NULL,
          CONSTRAINT `fk_session_message_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
CREATE TABLE `session_share` (
          `session_id` text PRIMARY KEY,
          `id` text NOT NULL,
          `secret` text NOT NULL,
          `url` text NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          CONSTRAINT `fk_session_share_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
CREATE TABLE `todo` (
          `session_id` text NOT NULL,
          `content` text NOT NULL,
          `status` text NOT NULL,
          `priority` text NOT NULL,
          `position` integer NOT NULL,
          `time_created` integer NOT NULL,
          `time_updated` integer NOT NULL,
          CONSTRAINT `todo_pk` PRIMARY KEY(`session_id`, `position`),
          CONSTRAINT `fk_todo_session_id_session_id_fk` FOREIGN KEY (`session_id`) REFERENCES `session`(`id`) ON DELETE CASCADE
        );
CREATE TABLE `workspace` (
          `id` text PRIMARY KEY,
          `type` text NOT NULL,
          `name` text DEFAULT '' NOT NULL,
          `branch` text,
          `directory` text,
          `extra` text,
          `project_id` text NOT NULL,
          `time_used` integer NOT NULL,
          CONSTRAINT `fk_workspace_project_id_project_id_fk` FOREIGN KEY (`project_id`) REFERENCES `project`(`id`) ON DELETE CASCADE
        );
CREATE UNIQUE INDEX `event_aggregate_seq_idx` ON `event` (`aggregate_id`,`seq`);
CREATE INDEX `event_aggregate_type_seq_idx` ON `event` (`aggregate_id`,`type`,`seq`);
CREATE UNIQUE INDEX `permission_project_action_resource_idx` ON `permission` (`project_id`,`action`,`resource`);
CREATE INDEX `message_session_time_created_id_idx` ON `message` (`session_id`,`time_created`,`id`);
CREATE INDEX `part_message_id_id_idx` ON `part` (`message_id`,`id`);
CREATE INDEX `part_session_idx` ON `part` (`session_id`);
CREATE INDEX `session_input_session_pending_delivery_seq_idx` ON `session_input` (`session_id`,`promoted_seq`,`delivery`,`admitted_seq`);
CREATE UNIQUE INDEX `session_input_session_admitted_seq_idx` ON `session_input` (`session_id`,`admitted_seq`);
CREATE UNIQUE INDEX `session_input_session_promoted_seq_idx` ON `session_input` (`session_id`,`promoted_seq`);
CREATE UNIQUE INDEX `session_message_session_seq_idx` ON `session_message` (`session_id`,`seq`);
CREATE INDEX `session_message_session_type_seq_idx` ON `session_message` (`session_id`,`type`,`seq`);
CREATE INDEX `session_message_session_time_created_id_idx` ON `session_message` (`session_id`,`time_created`,`id`);
CREATE INDEX `session_message_time_created_idx` ON `session_message` (`time_created`);
CREATE INDEX `session_project_idx` ON `session` (`project_id`);
CREATE INDEX `session_workspace_idx` ON `session` (`workspace_id`);
CREATE INDEX `session_parent_idx` ON `session` (`parent_id`);
CREATE INDEX `todo_session_idx` ON `todo` (`session_id`);
COMMIT;
