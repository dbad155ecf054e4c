package breadcrumbs.run.junit;

import breadcrumbs.exercise.Implementations;
import breadcrumbs.run.limits.ClassFile;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites a learner's function so that it only calls the {@link FunctionUnderTest}. */
public final class FunctionReplacer {
  private FunctionReplacer() {}

  /** Whether a class is one of these, or is nested in one. */
  public static boolean isWithin(String className, List<String> homes) {
    return homes.stream().anyMatch(home -> (className + "$").startsWith(home + "$"));
  }

  /** The class, with a new body for each method that has the function's name and arity. */
  public static byte[] fit(byte[] classFile, Implementations implementations) {
    return ClassFile.rewrite(classFile, 0, type -> replaceIn(type, implementations));
  }

  private static void replaceIn(ClassNode type, Implementations implementations) {
    for (MethodNode method : ClassFile.withABody(type)) {
      if (method.name.equals(implementations.function())
          && Type.getArgumentCount(method.desc) == implementations.arity()) {
        method.instructions.clear();
        method.tryCatchBlocks.clear();
        method.localVariables = null;
        writeTheCall(type, method);
      }
    }
  }

  private static void writeTheCall(ClassNode owner, MethodNode method) {
    GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
    code.push(Type.getObjectType(owner.name));
    code.push(method.name + method.desc);
    code.loadArgArray();
    code.invokeStatic(
        Type.getType(FunctionUnderTest.class),
        Method.getMethod("Object call(Class, String, Object[])"));
    // This takes any Number: the learner's long may stand for the exercise's int.
    code.unbox(code.getReturnType());
    code.returnValue();
  }
}
