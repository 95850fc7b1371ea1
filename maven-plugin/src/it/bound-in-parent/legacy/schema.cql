CREATE TABLE playlists (id int PRIMARY KEY, songs list<text>);
DELETE songs[0] FROM playlists WHERE id = 1;
