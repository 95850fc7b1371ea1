package com.example.library;

import com.datastax.oss.driver.api.core.CqlSession;

public class Stocktake {

    private final CqlSession session;

    public Stocktake(CqlSession session) {
        this.session = session;
    }

    public void correct(String shelf, long counted) {
        clear(shelf);
        add(shelf, counted); // expect: counter-delete
    }

    private void clear(String shelf) {
        session.execute("DELETE FROM shelf_totals WHERE shelf = ?", shelf);
    }

    private void add(String shelf, long books) {
        session.execute("UPDATE shelf_totals SET books = books + ? WHERE shelf = ?", books, shelf);
    }
}
