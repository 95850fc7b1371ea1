UPDATE playlists SET songs[1] = 'b' WHERE id = 1;
