CREATE TABLE orders (id int PRIMARY KEY, lines list<text>);
CREATE TABLE users (id int PRIMARY KEY, name text);
