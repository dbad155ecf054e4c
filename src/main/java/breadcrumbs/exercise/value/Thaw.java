package breadcrumbs.exercise.value;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Makes one of the {@link Values} into an object of a declared type. The only classes that it
 * builds are those that the type leads to and those that it is given, so a value cannot choose one.
 */
public final class Thaw {
  private static final List<Class<?>> LISTS =
      List.of(
          ArrayList.class, LinkedList.class, ArrayDeque.class, Stack.class, PriorityQueue.class);
  private static final List<Class<?>> SETS = List.of(LinkedHashSet.class, TreeSet.class);
  private static final List<Class<?>> MAPS = List.of(LinkedHashMap.class, TreeMap.class);

  /** The value is not of that type. */
  public static final class Misfit extends ReflectiveOperationException {
    private static final long serialVersionUID = 1;
  }

  private final List<Class<?>> known;

  /**
   * With the classes in which to look for a record or an enum that the declared type does not name.
   * If there are none, whatever is declared as Object stays frozen.
   */
  public Thaw(List<Class<?>> known) {
    this.known = known;
  }

  /** Throws Misfit, or InvocationTargetException if a record's constructor refuses. */
  public Object into(Type type, Object value) throws ReflectiveOperationException {
    Class<?> raw = erased(type);
    if (value == null ? !raw.isPrimitive() : raw == Object.class && known.isEmpty()) {
      return value;
    }
    if (raw.isPrimitive() || Values.isSimple(value)) {
      // Reflection widens a number for a primitive type, and refuses whatever else does not fit.
      require(raw.isPrimitive() ? value != null : raw.isInstance(value));
      return value;
    }
    if (value instanceof OwnValue own) {
      return own.shape() == OwnValue.Shape.ARRAY ? array(type, own) : named(raw, own);
    }
    if (value instanceof Map<?, ?> map) {
      return map(type, map);
    }
    if (value instanceof Collection<?> all) {
      return collection(type, all);
    }
    if (value instanceof Object[] array && raw.isArray() && !raw.isInstance(value)) {
      return array(type, OwnValue.of(array));
    }
    require(raw.isInstance(value));
    return value;
  }

  @SuppressWarnings("unchecked") // The copy starts empty.
  private Object map(Type type, Map<?, ?> map) throws ReflectiveOperationException {
    List<Object> keys = each(argument(type, 0), map.keySet());
    List<Object> values = each(argument(type, 1), map.values());
    if (erased(type).isInstance(map)
        && unchanged(keys, map.keySet())
        && unchanged(values, map.values())) {
      return map;
    }
    Map<Object, Object> copy = (Map<Object, Object>) empty(MAPS, erased(type));
    try {
      for (int i = 0; i < keys.size(); i++) {
        copy.put(keys.get(i), values.get(i));
      }
    } catch (ClassCastException | NullPointerException cannotHoldThem) {
      throw new Misfit();
    }
    return copy;
  }

  @SuppressWarnings("unchecked") // The copy starts empty.
  private Object collection(Type type, Collection<?> all) throws ReflectiveOperationException {
    List<Object> elements = each(argument(type, 0), all);
    if (erased(type).isInstance(all) && unchanged(elements, all)) {
      return all;
    }
    Collection<Object> copy =
        (Collection<Object>) empty(all instanceof Set ? SETS : LISTS, erased(type));
    try {
      copy.addAll(elements);
    } catch (ClassCastException | NullPointerException cannotHoldThem) {
      throw new Misfit();
    }
    return copy;
  }

  private List<Object> each(Type type, Collection<?> values) throws ReflectiveOperationException {
    List<Object> made = new ArrayList<>();
    for (Object value : values) {
      made.add(into(type, value));
    }
    return made;
  }

  private static boolean unchanged(List<Object> made, Collection<?> values) {
    Iterator<?> old = values.iterator();
    return made.stream().allMatch(each -> each == old.next());
  }

  private Object named(Class<?> declared, OwnValue own) throws ReflectiveOperationException {
    Class<?> type = classOf(declared, own);
    if (own.shape() == OwnValue.Shape.ENUM) {
      require(type.isEnum());
      for (Object constant : type.getEnumConstants()) {
        if (((Enum<?>) constant).name().equals(own.parts().get(0))) {
          return constant;
        }
      }
      throw new Misfit();
    }
    List<RecordComponent> components = OwnValue.componentsOf(type);
    require(type.isRecord() && components.size() == own.parts().size());
    Class<?>[] types = new Class<?>[components.size()];
    Object[] parts = new Object[components.size()];
    for (int i = 0; i < parts.length; i++) {
      types[i] = components.get(i).getType();
      parts[i] = into(components.get(i).getGenericType(), own.parts().get(i));
    }
    Constructor<?> canonical = type.getDeclaredConstructor(types);
    canonical.setAccessible(true);
    try {
      return canonical.newInstance(parts);
    } catch (IllegalArgumentException wrongPrimitive) {
      throw new Misfit();
    }
  }

  private Class<?> classOf(Class<?> declared, OwnValue own) throws Misfit {
    if (declared.getSimpleName().equals(own.simpleName())) {
      return declared;
    }
    List<Class<?>> candidates = new ArrayList<>();
    if (declared.isInterface() && declared.isSealed()) {
      candidates.addAll(List.of(declared.getPermittedSubclasses()));
    }
    candidates.addAll(known);
    for (Class<?> each : candidates) {
      if (each.getSimpleName().equals(own.simpleName()) && declared.isAssignableFrom(each)) {
        return each;
      }
    }
    throw new Misfit();
  }

  private Object array(Type type, OwnValue own) throws ReflectiveOperationException {
    require(erased(type).isArray());
    Type element =
        type instanceof GenericArrayType generic
            ? generic.getGenericComponentType()
            : erased(type).componentType();
    require(!erased(element).isPrimitive());
    return each(element, own.parts()).toArray((Object[]) Array.newInstance(erased(element), 0));
  }

  private static Object empty(List<Class<?>> kinds, Class<?> declared)
      throws ReflectiveOperationException {
    for (Class<?> kind : kinds) {
      if (declared.isAssignableFrom(kind)) {
        return kind.getConstructor().newInstance();
      }
    }
    throw new Misfit();
  }

  private static Type argument(Type type, int index) {
    return type instanceof ParameterizedType generic
            && index < generic.getActualTypeArguments().length
        ? generic.getActualTypeArguments()[index]
        : Object.class;
  }

  private static Class<?> erased(Type type) {
    if (type instanceof ParameterizedType generic) {
      return erased(generic.getRawType());
    }
    if (type instanceof GenericArrayType array) {
      return erased(array.getGenericComponentType()).arrayType();
    }
    if (type instanceof WildcardType wildcard) {
      return erased(wildcard.getUpperBounds()[0]);
    }
    return type instanceof TypeVariable<?> name ? erased(name.getBounds()[0]) : (Class<?>) type;
  }

  private static void require(boolean fits) throws Misfit {
    if (!fits) {
      throw new Misfit();
    }
  }
}
