CREATE TABLE shelf_totals (shelf text PRIMARY KEY, books counter);
