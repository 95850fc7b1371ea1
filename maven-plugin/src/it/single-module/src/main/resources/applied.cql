DELETE songs[0] FROM playlists WHERE id = 1;
