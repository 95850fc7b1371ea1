UPDATE playlists SET songs[1] = 'b' WHERE id = 1;
SELECT id FROM playlists WHERE owner = 'ann' ALLOW FILTERING;
