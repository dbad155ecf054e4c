package breadcrumbs.run.limits;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Changes to compiled classes. */
public final class ClassFile {
  private ClassFile() {}

  /** The flags are {@link ClassReader}'s. The sizes of the stacks are worked out afresh. */
  public static byte[] rewrite(byte[] bytes, int flags, Consumer<ClassNode> change) {
    return rewrite(bytes, flags, UnaryOperator.identity(), change);
  }

  /** The class goes through the filter before it is changed. */
  static byte[] rewrite(
      byte[] bytes, int flags, UnaryOperator<ClassVisitor> filter, Consumer<ClassNode> change) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(filter.apply(type), flags);
    change.accept(type);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** The class, with a change made to each method that has a body. */
  public static byte[] rewrite(byte[] bytes, Consumer<MethodNode> change) {
    return rewrite(bytes, 0, type -> withABody(type).forEach(change));
  }

  public static List<MethodNode> withABody(ClassNode type) {
    return type.methods.stream().filter(method -> method.instructions.size() > 0).toList();
  }
}
