package breadcrumbs.tutor.repair;

import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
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

  static byte[] of(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    List<FieldNode> variables =
        type.fields.stream()
            .filter(field -> (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null)
            .toList();
    if (variables.isEmpty() || (type.access & LEFT_ALONE) != 0) {
      return classFile;
    }
    variables.forEach(field -> field.access &= ~Opcodes.ACC_FINAL);
    type.methods.stream()
        .filter(method -> method.name.equals(INITIALISER.getName()))
        .forEach(method -> method.name = Switches.SET_UP);
    GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, INITIALISER, null, null, type);
    code.invokeStatic(Type.getType(Switches.class), Method.getMethod("void start()"));
    code.returnValue();
    code.visitMaxs(0, 0);
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }
}
