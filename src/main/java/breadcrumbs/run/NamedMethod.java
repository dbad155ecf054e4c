package breadcrumbs.run;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.value.Thaw;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.run.limits.StepLimit;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** A learner's method, found on the first call by its name and the arguments that it takes. */
public final class NamedMethod implements LimitedCallee.Body {
  /** The method in which JShell puts a statement, or the start value of a variable. */
  static final String STATEMENT = "do_it$";

  private static final List<Class<?>> WIDENING =
      List.of(int.class, long.class, float.class, double.class);
  private static final int UNFIT = 1000;

  private final ClassLoader original;
  private final Runner.Target target;
  private final List<String> failedStatements = new ArrayList<>();
  private ClassLoader loader;
  private Thaw thaw;
  private Method method;
  private Object owner;

  /** Nothing is loaded yet, so that a class's initialiser runs under the limits too. */
  public NamedMethod(ClassLoader loader, Runner.Target target) {
    this.original = loader;
    this.loader = loader;
    this.target = target;
  }

  /**
   * A call of main, or one that is typed to, is a run of a program. It starts with every variable
   * as it was declared, so that a Scanner has nothing left of the run before.
   */
  @Override
  public void prepare(Input input) throws ReflectiveOperationException {
    // Whoever generated a method also sees to its classes.
    boolean isGenerated = target.method().endsWith("$");
    if ((input.isTyped() || input.runsAProgram(target.method()))
        && !isGenerated
        && !target.classes().isEmpty()) {
      method = null;
      do {
        loader = new FreshClasses(original.loadClass(target.classes().get(0)));
      } while (!runStatements());
    }
  }

  /** False if one fails. It may have spoilt a variable, and is left out from then on. */
  private boolean runStatements() throws ReflectiveOperationException {
    for (int i = target.classes().size() - 1; i >= 0; i--) {
      String name = target.classes().get(i);
      for (Method each : loader.loadClass(name).getDeclaredMethods()) {
        if (each.getName().equals(STATEMENT) && !failedStatements.contains(name)) {
          try {
            each.setAccessible(true);
            each.invoke(null);
          } catch (InvocationTargetException e) {
            failedStatements.add(name);
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Leaves in the array the objects that the method was given. */
  @Override
  public Object apply(Object[] arguments) throws Throwable {
    if (method == null) {
      Method found = find(arguments);
      if (!Modifier.isStatic(found.getModifiers())) {
        Constructor<?> constructor = found.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        owner = constructor.newInstance();
      }
      found.setAccessible(true);
      method = found;
    }
    Thread.currentThread().setContextClassLoader(loader);
    try {
      Object result = method.invoke(owner, fitted(method, arguments));
      return target.isStatement() ? null : result;
    } catch (IllegalArgumentException wrongNumber) {
      throw new Thaw.Misfit();
    } catch (InvocationTargetException e) {
      // A whole program may end itself.
      if (method.getName().equals("main") && StepLimit.isAnExit(e.getCause())) {
        return null;
      }
      throw e;
    }
  }

  private Object[] fitted(Method to, Object[] arguments) throws ReflectiveOperationException {
    if (isMain(to, arguments)) {
      return new Object[] {new String[0]};
    }
    Type[] types = to.getGenericParameterTypes();
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = thaw.into(types[i], arguments[i]);
    }
    return arguments;
  }

  private static boolean isMain(Method method, Object[] arguments) {
    return arguments.length == 0
        && method.getName().equals("main")
        && List.of(method.getParameterTypes()).equals(List.of(String[].class));
  }

  private Method find(Object[] arguments) throws ReflectiveOperationException {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : target.classes()) {
      classes.add(loader.loadClass(name));
    }
    for (int i = 0; i < classes.size(); i++) {
      classes.addAll(List.of(classes.get(i).getDeclaredClasses()));
    }
    thaw = new Thaw(classes);
    Method best = null;
    int least = UNFIT;
    for (Class<?> type : classes) {
      for (Method each : type.getDeclaredMethods()) {
        String name = each.getName();
        boolean isItsMain = name.equals("main") && type.getSimpleName().equals(target.method());
        if ((name.equals(target.method()) || isItsMain) && !each.isSynthetic()) {
          int distance = distance(each, arguments);
          best = distance < least ? each : best;
          least = Math.min(least, distance);
        }
      }
    }
    if (best == null) {
      throw new Thaw.Misfit();
    }
    return best;
  }

  /** Least for an exact fit, and more the further javac would have to go to make the call. */
  private int distance(Method method, Object[] arguments) {
    int rank = target.classes().indexOf(method.getDeclaringClass().getName());
    int distance =
        (Modifier.isStatic(method.getModifiers()) ? 0 : 1)
            + (rank < 0 ? UNFIT / 2 : rank > 0 ? 2 : 0);
    if (isMain(method, arguments)) {
      return distance;
    }
    Type[] types = method.getGenericParameterTypes();
    distance += types.length == arguments.length ? 0 : UNFIT;
    for (int i = 0; distance < UNFIT && i < types.length; i++) {
      distance += 4 * distance(types[i], arguments[i]);
    }
    return distance;
  }

  private int distance(Type type, Object argument) {
    if (argument != null && type instanceof Class<?> plain && plain.isPrimitive()) {
      Class<?> given = MethodType.methodType(argument.getClass()).unwrap().returnType();
      boolean widens = WIDENING.contains(given) && WIDENING.indexOf(type) > WIDENING.indexOf(given);
      return type == given ? 0 : widens ? WIDENING.indexOf(type) : UNFIT;
    }
    try {
      Object fitted = thaw.into(type, argument);
      return fitted == null || (fitted.getClass() == type && !(fitted instanceof Number))
          ? 0
          : WIDENING.size();
    } catch (InvocationTargetException itsOwnConstructorFailed) {
      return 0;
    } catch (ReflectiveOperationException misfit) {
      return UNFIT;
    }
  }
}
