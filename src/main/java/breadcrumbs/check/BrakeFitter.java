package breadcrumbs.check;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites a class file to obey the {@link Brake}. The added calls leave the stack as it was. */
final class BrakeFitter extends MethodVisitor {
  private static final String BRAKE = "breadcrumbs/check/Brake";

  private final Set<Label> passed = new HashSet<>();

  private BrakeFitter(MethodVisitor next) {
    super(Opcodes.ASM9, next);
  }

  static byte[] fit(byte[] classFile) {
    ClassWriter writer = new ClassWriter(0);
    ClassVisitor everyMethod =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] thrown) {
            return new BrakeFitter(super.visitMethod(access, name, descriptor, signature, thrown));
          }
        };
    new ClassReader(classFile).accept(everyMethod, 0);
    return writer.toByteArray();
  }

  @Override
  public void visitCode() {
    super.visitCode();
    tick();
  }

  @Override
  public void visitLabel(Label label) {
    passed.add(label);
    super.visitLabel(label);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (passed.contains(target)) {
      tick();
    }
    super.visitJumpInsn(opcode, target);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    boolean exits = owner.equals("java/lang/System") && name.equals("exit");
    super.visitMethodInsn(opcode, exits ? BRAKE : owner, name, descriptor, isInterface);
  }

  private void tick() {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, BRAKE, "tick", "()V", false);
  }
}
