package breadcrumbs.tutor.repair;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * Lets {@link Switches} run a class's initialiser again. A schema is so large that loading it for
 * each run would cost far more than the run.
 */
final class Restartable {
  private static final Method INITIALISER = Method.getMethod("void <clinit>()");
  private static final int LEFT_ALONE =
      Opcodes.ACC_ENUM | Opcodes.ACC_INTERFACE | Opcodes.ACC_SYNTHETIC;

  private Restartable() {}

  static void fit(ClassNode type) {
    List<FieldNode> variables =
        type.fields.stream()
            .filter(field -> (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null)
            .toList();
    if (variables.isEmpty() || (type.access & LEFT_ALONE) != 0) {
      return;
    }
    variables.forEach(field -> field.access &= ~Opcodes.ACC_FINAL);
    type.methods.stream()
        .filter(method -> method.name.equals(INITIALISER.getName()))
        .forEach(method -> method.name = Switches.SET_UP);
    GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, INITIALISER, null, null, type);
    code.invokeStatic(Type.getType(Switches.class), Method.getMethod("void start()"));
    code.returnValue();
  }
}
