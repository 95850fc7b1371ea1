package dev.cqlvet.executor.function;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Index;
import java.util.Locale;
import java.util.stream.IntStream;

/** How alike two vectors of floats are: the greater, the nearer. */
public enum Similarity {
  COSINE,
  DOT_PRODUCT,
  EUCLIDEAN;

  /** Longer vectors are summed in an order that depends on the server's processor. */
  private static final int MAX_DIMENSION = 7;

  private static final float MAX_COMPONENT = 1e17f;

  /** The one by which an index of vectors ranks them. */
  public static Similarity of(Index index) {
    return named(index.options().getOrDefault("similarity_function", "cosine"));
  }

  static Similarity named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  /** Rejects a vector that an index can neither hold nor be searched for. */
  public void requireIndexable(Value vector) {
    float[] floats = floats(vector);
    for (float component : floats) {
      if (Float.isNaN(component) || Math.abs(component) > MAX_COMPONENT) {
        throw Refusal.rejected("an indexed vector cannot hold " + component);
      }
    }
    requireDirection(floats);
  }

  public float between(Value left, Value right) {
    float[] a = floats(left);
    float[] b = floats(right);
    requireDirection(a);
    requireDirection(b);
    if (a.length > MAX_DIMENSION) {
      throw Refusal.notModelled(
          "the similarity of vectors of more than " + MAX_DIMENSION + " floats");
    }
    return switch (this) {
      case COSINE -> (1 + (float) (dot(a, b) / Math.sqrt((double) dot(a, a) * dot(b, b)))) / 2;
      case DOT_PRODUCT -> (1 + dot(a, b)) / 2;
      case EUCLIDEAN -> {
        for (int i = 0; i < a.length; i++) {
          a[i] -= b[i];
        }
        yield 1 / (1 + dot(a, a));
      }
    };
  }

  private static float dot(float[] a, float[] b) {
    float sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  private void requireDirection(float[] vector) {
    if (this == COSINE && IntStream.range(0, vector.length).allMatch(i -> vector[i] == 0)) {
      throw Refusal.rejected("a vector of zeros has no direction, and so no cosine similarity");
    }
  }

  private static float[] floats(Value vector) {
    float[] floats = new float[vector.elements().size()];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = ((Value.Atom) vector.elements().get(i)).number().floatValue();
    }
    return floats;
  }
}
