import com.datastax.oss.driver.api.core.CqlSession;

class Orders {
  void run(CqlSession session) {
    session.execute("DELETE lines[0] FROM orders WHERE id = 1");
  }
}
