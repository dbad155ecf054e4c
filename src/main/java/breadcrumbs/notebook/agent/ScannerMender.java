package breadcrumbs.notebook.agent;

import breadcrumbs.run.limits.ClassFile;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Lets a Scanner outlive Stop. Scanner takes an IOException for the end of its input for ever, and
 * any other throw leaves its buffer turned for writing. So this puts {@code catch (Error e) {
 * buf.flip(); throw e; }} round the one call with which it reads.
 */
final class ScannerMender {
  static final String SCANNER = "java/util/Scanner";

  private static final String ERROR = "java/lang/Error";
  private static final String BUFFER = "java/nio/CharBuffer";

  private ScannerMender() {}

  static byte[] mend(byte[] classFile) {
    return ClassFile.rewrite(
        classFile,
        method -> {
          for (AbstractInsnNode node : method.instructions.toArray()) {
            if (node instanceof MethodInsnNode call && call.owner.equals("java/lang/Readable")) {
              guard(call, method);
            }
          }
        });
  }

  private static void guard(MethodInsnNode read, MethodNode method) {
    TryCatchBlockNode block =
        new TryCatchBlockNode(new LabelNode(), new LabelNode(), new LabelNode(), ERROR);
    method.tryCatchBlocks.add(block);
    method.instructions.insertBefore(read, block.start);
    method.instructions.insert(read, block.end);
    method.instructions.add(block.handler);
    method.visitFrame(Opcodes.F_FULL, 1, new Object[] {SCANNER}, 1, new Object[] {ERROR});
    method.visitVarInsn(Opcodes.ALOAD, 0);
    method.visitFieldInsn(Opcodes.GETFIELD, SCANNER, "buf", "L" + BUFFER + ";");
    method.visitMethodInsn(Opcodes.INVOKEVIRTUAL, BUFFER, "flip", "()L" + BUFFER + ";", false);
    method.visitInsn(Opcodes.POP);
    method.visitInsn(Opcodes.ATHROW);
  }
}
