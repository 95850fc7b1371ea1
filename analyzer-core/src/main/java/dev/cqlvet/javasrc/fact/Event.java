package dev.cqlvet.javasrc.fact;

import dev.cqlvet.source.Span;
import java.util.Optional;

/** Something that the code does with Cassandra. */
public sealed interface Event {
  Span at();

  Context context();

  /** An event that has a statement of its own. */
  sealed interface OnStatement extends Event {
    Statement statement();
  }

  /** A statement is built or declared, as on a repository; it may never be seen to run. */
  record Declaration(Statement statement, Span at, Context context) implements OnStatement {}

  /** A statement is prepared. */
  record Preparation(Statement statement, Span at, Context context) implements OnStatement {}

  /**
   * A statement is sent.
   *
   * @param id unique in the scan. Where a call sends one of several statements, each has an event,
   *     all with one id, and with the guards that choose it in its context
   * @param statement what is sent
   * @param mode how
   * @param at the driver's call
   * @param context how control gets there
   */
  record Execution(int id, Statement statement, Mode mode, Span at, Context context)
      implements OnStatement {
    /** How the answer comes back. */
    public enum Mode {
      SYNC,
      ASYNC,
      REACTIVE,
      /** The statement is handed to code that was not read, which is taken to run it. */
      UNSEEN
    }
  }

  /** The answer of an execution is put to use. An answer with no such event is dropped. */
  record ResultUse(Value.Result result, Use use, Span at, Context context) implements Event {
    /** What is done with it. */
    public enum Use {
      /** {@code wasApplied()} or its like is called; what becomes of the boolean follows. */
      ASKED,
      /** Branched on, asserted, or used in a filter. */
      TESTED,
      /** Returned by the trace's first method. */
      RETURNED,
      /** Stored, or passed to code that was not read. */
      HANDED_ON,
      LOGGED,
      /** {@code currentPage()}. */
      FIRST_PAGE,
      /** {@code hasMorePages()}, {@code fetchNextPage()} or the paging state. */
      PAGED
    }
  }

  /** A driver's getter is called on a row. */
  record RowRead(Value.Column column, Api api, Context context) implements Event {
    @Override
    public Span at() {
      return column.at();
    }
  }

  /**
   * The copy that a method of an immutable driver 4 statement returns is dropped.
   *
   * @param method its name
   * @param variable the receiver at the start of the chain, if assigning the copy to it compiles
   * @param at the call
   * @param context how control gets there
   */
  record Discard(String method, Optional<Span> variable, Span at, Context context)
      implements Event {}

  /**
   * A method returns a value after it, or something that it called, ran a statement. The context's
   * calls are those that lead to this method.
   */
  record Return(Value value, Span at, Context context) implements Event {}
}
