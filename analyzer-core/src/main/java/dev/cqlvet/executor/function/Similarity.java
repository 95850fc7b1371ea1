package dev.cqlvet.executor.function;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Value;
import java.util.Locale;
import java.util.stream.IntStream;

/** How alike two vectors of floats are: the greater, the nearer. */
public enum Similarity {
  COSINE,
  DOT_PRODUCT,
  EUCLIDEAN;

  /** Longer vectors are summed in an order that depends on the server's processor. */
  private static final int MAX_DIMENSION = 7;

  public static Similarity named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  public float of(Value left, Value right) {
    float[] a = floats(left);
    float[] b = floats(right);
    if (this == COSINE && (isZero(a) || isZero(b))) {
      throw Refusal.rejected("a vector of zeros has no direction, and so no cosine similarity");
    }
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

  private static boolean isZero(float[] vector) {
    return IntStream.range(0, vector.length).allMatch(i -> vector[i] == 0);
  }

  private static float[] floats(Value vector) {
    float[] floats = new float[vector.elements().size()];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = ((Value.Atom) vector.elements().get(i)).number().floatValue();
    }
    return floats;
  }
}
