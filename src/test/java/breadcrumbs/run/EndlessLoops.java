package breadcrumbs.run;

import java.util.Map;
import java.util.TreeMap;

/** Ordinary ways for a method never to end. */
public final class EndlessLoops {
  /** Each is a statement that compiles before any method's own body. */
  public static final Map<String, String> WAYS = new TreeMap<>();

  static {
    add("counts", "long k = 0;", "k++;");
    add("lengthens a string", "String s = \"\";", "s += s.length() % 10;");
    add("doubles a string", "String s = \"ab\";", "s = s + s;");
    add("prepends to a builder", "StringBuilder s = new StringBuilder();", "s.insert(0, 'x');");
    add("fills a list", "List<Integer> all = new ArrayList<>();", "all.add(all.size());");
    add("prepends to a list", "List<Integer> all = new ArrayList<>();", "all.add(0, 1);");
    add("fills a map", "Map<Integer, Integer> all = new HashMap<>();", "all.put(all.size(), 1);");
    add("grows an array", "int[] all = {};", "all = Arrays.copyOf(all, all.length + 1);");
    add(
        "multiplies",
        "var big = java.math.BigInteger.TEN;",
        "big = big.multiply(java.math.BigInteger.TEN);");
    add("prints", "int k = 0;", "System.out.println(\"k is \" + k++);");
    add("makes a table", "", "boolean[][] seen = new boolean[500][500];");
    add(
        "retries bad input",
        "Scanner in = new Scanner(\"x\");",
        "try { in.nextInt(); } catch (InputMismatchException e) {}");
    add("sleeps", "", "try { Thread.sleep(10); } catch (InterruptedException e) {}");
    add(
        "sorts",
        "List<Integer> all = new ArrayList<>();",
        "all.add(-all.size()); Collections.sort(all);");
  }

  private EndlessLoops() {}

  private static void add(String name, String start, String turn) {
    WAYS.put(name, "{ " + start + " for (int stuck = 1; stuck > 0; ) { " + turn + " } }");
  }
}
