import com.datastax.oss.driver.api.core.CqlSession;

class Users {
  void run(CqlSession session) {
    session.execute("SELECT nmae FROM users WHERE id = 1");
  }
}
