CREATE TABLE ${table} (id int PRIMARY KEY, owner text, songs list<text>);
