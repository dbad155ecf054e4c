package breadcrumbs.source;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * This JVM's classes as every compilation sees them. Each package is listed once: finding the JDK's
 * classes again would be most of a small compilation.
 */
final class ClassPath implements InvocationHandler {
  private static final StandardJavaFileManager SHARED =
      (StandardJavaFileManager)
          Proxy.newProxyInstance(
              ClassPath.class.getClassLoader(),
              new Class<?>[] {StandardJavaFileManager.class},
              new ClassPath());

  private final StandardJavaFileManager files =
      ToolProvider.getSystemJavaCompiler()
          .getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
  private final Map<List<Object>, Object> listings = new HashMap<>();
  private final IdentityHashMap<Object, Object> names = new IdentityHashMap<>();

  private ClassPath() {}

  static StandardJavaFileManager shared() {
    return SHARED;
  }

  @Override
  public synchronized Object invoke(Object proxy, Method method, Object[] arguments)
      throws Throwable {
    return switch (method.getName()) {
      case "close" -> null;
      // JShell would index these paths in the background, for a completion that nobody asks for.
      case "getLocationAsPaths" -> List.of();
      // javac sets this on each run, which would make the file manager forget what it has read.
      case "handleOption" -> arguments[0].equals("--multi-release");
      case "inferBinaryName" -> remembered(names, arguments[1], method, arguments);
      case "list" -> {
        List<Object> key = new ArrayList<>(Arrays.asList(arguments));
        key.set(2, Set.copyOf((Set<?>) arguments[2]));
        yield remembered(listings, key, method, arguments);
      }
      default -> ask(method, arguments);
    };
  }

  private <K> Object remembered(Map<K, Object> memory, K key, Method method, Object[] arguments)
      throws Throwable {
    Object answer = memory.get(key);
    if (answer == null) {
      answer = ask(method, arguments);
      memory.put(key, answer);
    }
    return answer;
  }

  private Object ask(Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(files, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
