package breadcrumbs.run.limits;

import breadcrumbs.grid.Point;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.AbstractCollection;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.RandomAccess;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What the JDK's work for a learner costs in steps, where it grows with size. {@link PricedCalls}
 * says which call pays which price. Outside a check these do nothing.
 */
public final class StepPrices {
  private static final int A_HASH = 3;
  private static final int A_PATTERN = 30;
  private static final int AN_EXCEPTION = 250;
  private static final int AN_OPENED_FILE = 250;
  private static final int FILES_BETWEEN_SWEEPS = 500;
  private static final int CHARACTERS_SEARCHED_IN_A_STEP = 16;
  private static final int CHARACTERS_COPIED_IN_A_STEP = 64;
  private static final int WORDS_MULTIPLIED_IN_A_STEP = 4;
  private static final int SLOTS_MOVED_IN_A_STEP = 32;
  private static final int ELEMENTS_VISITED_IN_A_STEP = 8;
  private static final int HUGE = 1_000_000;
  private static final int HUGE_TEXT_COPIED_IN_A_STEP = 4;
  private static final int A_LOOK_INTO_A_HUGE_TABLE = 50;
  private static final int AN_ADDITION_TO_A_HUGE_COLLECTION = 20;

  /** Multiplying takes less than the product of the sizes: this is Karatsuba's exponent, less 1. */
  private static final double SHORTER_FACTOR = 0.585;

  private static long filesOpened;

  private StepPrices() {}

  /** A point is compared or printed. */
  public static void compare() {
    StepLimit.charge(1);
  }

  /** A point is hashed, for a look into a table that costs more than the hashing. */
  public static void hash() {
    StepLimit.charge(A_HASH);
  }

  /** A format or a regular expression is put to work, as it is in each call of a Scanner. */
  public static void parse() {
    StepLimit.charge(A_PATTERN);
  }

  /** An exception is caught. Noting its stack was the work. */
  public static void caught() {
    StepLimit.owe(AN_EXCEPTION);
  }

  /**
   * A file is opened. One that is never closed keeps its handle until garbage is collected, and an
   * endless loop would leave none for later calls.
   */
  public static void open() {
    if (StepLimit.isCounted() && ++filesOpened % FILES_BETWEEN_SWEEPS == 0) {
      System.gc();
    }
    StepLimit.charge(AN_OPENED_FILE);
  }

  /** The same stream, which pays for each element as it passes, since it may stop early. */
  public static Object counted(Object stream) {
    if (!StepLimit.isCounted()) {
      return stream;
    }
    int[] passed = {0};
    Runnable pass = () -> StepLimit.charge(++passed[0] % ELEMENTS_VISITED_IN_A_STEP == 0 ? 1 : 0);
    if (stream instanceof IntStream numbers) {
      return numbers.peek(unused -> pass.run());
    }
    if (stream instanceof LongStream numbers) {
      return numbers.peek(unused -> pass.run());
    }
    if (stream instanceof DoubleStream numbers) {
      return numbers.peek(unused -> pass.run());
    }
    return stream instanceof Stream<?> objects ? objects.peek(unused -> pass.run()) : stream;
  }

  /** A list is searched for what is to be removed, which is often at its front. */
  public static void find(Object collection, Object wanted) {
    if (collection instanceof List<?> list
        && size(list) > 0
        && (wanted instanceof Integer || wanted instanceof String)) {
      int index = list.indexOf(wanted);
      StepLimit.charge((index < 0 ? list.size() : index) / 2);
    }
  }

  /** Two lists are compared. */
  public static void match(Object one, Object other) {
    if (size(one) == size(other)) {
      copy(one);
    }
  }

  /** A set or a map is asked. One that is far larger than any cache answers slowly. */
  public static void lookUp(Object table, Object unused) {
    if (entries(table) > HUGE) {
      StepLimit.charge(A_LOOK_INTO_A_HUGE_TABLE);
    }
  }

  /** Something is added. A huge collection keeps the garbage collector busy. */
  public static void grow(Object collection, Object unused) {
    if (collection instanceof HashSet) {
      lookUp(collection, unused);
    } else if (size(collection) > (collection instanceof HashMap ? HUGE / 4 : HUGE)) {
      StepLimit.charge(AN_ADDITION_TO_A_HUGE_COLLECTION);
    }
  }

  /**
   * Of one of the JDK's hash tables. Searches ask in every round, so it goes by the class alone.
   */
  private static int entries(Object table) {
    Class<?> type = table == null ? null : table.getClass();
    if (type == HashSet.class || type == LinkedHashSet.class) {
      return ((HashSet<?>) table).size();
    }
    return type == HashMap.class || type == LinkedHashMap.class
        ? ((HashMap<?, ?>) table).size()
        : 0;
  }

  /** A list or a text is searched. Points count their own comparisons, but strings do not. */
  public static void search(Object collection, Object wanted) {
    if (collection instanceof HashSet) {
      lookUp(collection, wanted);
    } else if (!(wanted instanceof Point)
        && (collection instanceof List || collection instanceof Queue)) {
      StepLimit.charge(size(collection) / 2);
    } else if (collection instanceof CharSequence) {
      StepLimit.charge(size(collection) / CHARACTERS_SEARCHED_IN_A_STEP);
    }
  }

  /** Each element of a collection or an array is visited, as for a copy. */
  public static void copy(Object all) {
    StepLimit.charge(size(all) / ELEMENTS_VISITED_IN_A_STEP);
  }

  /** A collection or an array is sorted. */
  public static void sort(Object all) {
    StepLimit.charge(size(all));
  }

  /** A list is read at an index, which a linked one has to walk to. */
  public static void walk(Object list, int index) {
    if (list instanceof LinkedList<?> linked) {
      StepLimit.charge(Math.max(0, Math.min(index, linked.size() - index)));
    }
  }

  /** A list or a text gains or loses an element at an index, so those after it move. */
  public static void shift(Object list, int index) {
    if (list instanceof RandomAccess && index >= 0) {
      move((int) size(list) - index);
    } else if (list instanceof CharSequence && index >= 0) {
      StepLimit.charge(Math.max(0, size(list) - index) / CHARACTERS_COPIED_IN_A_STEP);
    }
    walk(list, index);
  }

  /** A bit is set, which makes room for all the bits below it. */
  public static void widen(Object bits, int index) {
    if (bits instanceof BitSet set) {
      move((index - set.size()) / Integer.SIZE);
    }
  }

  /** So many slots of an array are moved or filled. */
  public static void move(int slots) {
    StepLimit.charge(Math.max(0, slots) / SLOTS_MOVED_IN_A_STEP);
  }

  /** A text, an array or a big number is written out in memory. */
  public static void make(Object made) {
    long size = size(made);
    int characters = size > HUGE ? HUGE_TEXT_COPIED_IN_A_STEP : CHARACTERS_COPIED_IN_A_STEP;
    StepLimit.charge(size / (made instanceof CharSequence ? characters : SLOTS_MOVED_IN_A_STEP));
  }

  /** An array of arrays is made in one go. It costs what making each of them in a loop would. */
  public static void makeTable(Object table) {
    make(table);
    if (StepLimit.isCounted()
        && table instanceof Object[] rows
        && rows.length > 0
        && rows[0] != null) {
      for (Object row : rows) {
        StepLimit.charge(1);
        makeTable(row);
      }
    }
  }

  /** Texts were joined in one go. It costs what appending them and taking the whole would. */
  public static void join(Object text) {
    make(text);
    make(text);
  }

  /** A text is gone through, character by character. */
  public static void read(Object text) {
    StepLimit.charge(size(text) / CHARACTERS_SEARCHED_IN_A_STEP);
  }

  /** Two big numbers are multiplied or divided. */
  public static void multiply(Object a, Object b) {
    double shorter = Math.pow((double) Math.min(size(a), size(b)), SHORTER_FACTOR);
    StepLimit.charge((long) (Math.max(size(a), size(b)) * shorter) / WORDS_MULTIPLIED_IN_A_STEP);
  }

  /** A big number is written in digits. */
  public static void spell(Object number) {
    multiply(number, number);
  }

  /** The value, or nothing in place of a text or a collection that nobody will see printed. */
  public static Object printable(Object value) {
    return StepLimit.isCounted() && Console.isFull() && Console.mayBeLong(value) ? "" : value;
  }

  /** The same, for a text. */
  public static String printableText(String text) {
    return (String) printable(text);
  }

  /** In elements, characters or words. The learner's own classes count their own steps. */
  private static long size(Object value) {
    if (value == null || !StepLimit.isCounted()) {
      return 0;
    }
    // Asking about a class is far quicker than asking about an interface.
    if (value instanceof AbstractCollection<?> all && all.getClass().getClassLoader() == null) {
      return all.size();
    }
    if (value.getClass().isArray()) {
      return Array.getLength(value);
    }
    if (value.getClass().getClassLoader() != null) {
      return 0;
    }
    if (value instanceof CharSequence text) {
      return text.length();
    }
    if (value instanceof Collection<?> all) {
      return all.size();
    }
    if (value instanceof BigInteger number) {
      return number.bitLength() / Integer.SIZE + 1L;
    }
    if (value instanceof BigDecimal number) {
      return size(number.unscaledValue());
    }
    return value instanceof Map<?, ?> map ? map.size() : 0;
  }
}
