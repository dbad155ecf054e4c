package breadcrumbs.notebook.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Rewrites the cells' classes for one Watch or one check of tests, so that other code is fast. */
public final class ProbeAgent implements ClassFileTransformer {
  /** Classes whose static initialiser threw. They cannot run, so they need no probes. */
  private static final Set<Class<?>> SPOILT = ConcurrentHashMap.newKeySet();

  private final Predicate<String> isWanted;
  private final UnaryOperator<byte[]> rewrite;

  private ProbeAgent(Predicate<String> isWanted, UnaryOperator<byte[]> rewrite) {
    this.isWanted = isWanted;
    this.rewrite = rewrite;
  }

  /** Does the work while the cells' classes that have the wanted names are rewritten. */
  public static <T> T with(
      Predicate<String> isWanted, UnaryOperator<byte[]> rewrite, Supplier<T> work) {
    ProbeAgent agent = new ProbeAgent(isWanted, rewrite);
    Instrumentation jvm = StopAgent.jvm();
    jvm.addTransformer(agent, true);
    try {
      retransform(jvm);
      return work.get();
    } finally {
      jvm.removeTransformer(agent);
      retransform(jvm);
    }
  }

  private static void retransform(Instrumentation jvm) {
    List<Class<?>> classes =
        StopAgent.cellClasses().stream()
            .filter(type -> jvm.isModifiableClass(type) && !SPOILT.contains(type))
            .toList();
    retransform(jvm, classes);
  }

  /** The JVM refuses a whole batch for one spoilt class, and does not say which. */
  private static void retransform(Instrumentation jvm, List<Class<?>> classes) {
    try {
      jvm.retransformClasses(classes.toArray(Class<?>[]::new));
    } catch (InternalError refused) {
      if (classes.size() == 1) {
        SPOILT.addAll(classes);
      } else {
        retransform(jvm, classes.subList(0, classes.size() / 2));
        retransform(jvm, classes.subList(classes.size() / 2, classes.size()));
      }
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    return name != null && name.startsWith("REPL/") && isWanted.test(name.replace('/', '.'))
        ? StopAgent.rewritten(bytes, rewrite)
        : null;
  }
}
