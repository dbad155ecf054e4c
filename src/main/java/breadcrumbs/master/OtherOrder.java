package breadcrumbs.master;

import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.limits.ClassFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Set.of and Map.of have one order for as long as a JVM runs, and another in the next. This shows
 * in one JVM whether a solution relies on it.
 */
public final class OtherOrder {
  private OtherOrder() {}

  static CompiledProgram in(CompiledProgram build) {
    Map<String, byte[]> classes = new HashMap<>(build.classes());
    classes.replaceAll((name, bytes) -> ClassFile.rewrite(bytes, OtherOrder::fit));
    return new CompiledProgram(build.program(), classes, build.statements(), build.homes());
  }

  private static void fit(MethodNode method) {
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof MethodInsnNode call
          && (call.owner + "." + call.name)
              .matches("java/util/(Set|Map)\\.(of|ofEntries|copyOf)")) {
        String type = "L" + call.owner + ";";
        method.instructions.insert(
            call,
            new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(OtherOrder.class),
                "reversed",
                "(" + type + ")" + type));
      }
    }
  }

  public static <T> Set<T> reversed(Set<T> set) {
    List<T> all = new ArrayList<>(set);
    Collections.reverse(all);
    return Collections.unmodifiableSet(new LinkedHashSet<>(all));
  }

  public static <K, V> Map<K, V> reversed(Map<K, V> map) {
    Map<K, V> all = new LinkedHashMap<>();
    reversed(map.keySet()).forEach(key -> all.put(key, map.get(key)));
    return Collections.unmodifiableMap(all);
  }
}
