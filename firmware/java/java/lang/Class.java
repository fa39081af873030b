package java.lang;

import cortado.runtime.ClassInfo;
import cortado.runtime.Strings;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;

/** Names, kinds, supertypes and enum constants: a class without members, loaders or annotations. */
public final class Class<T> implements Serializable, Type {
    private static final long serialVersionUID = 1;
    private static final int SYNTHETIC = 0x1000;
    private static final int ANNOTATION = 0x2000;
    private static final int ENUM = 0x4000;

    /** The address of the struct class_info; set by the linker. */
    public int info;

    /** Why the initialiser failed, if it did. */
    public transient Error initializationFailure;

    transient ClassValue.ClassValueMap classValueMap;

    private transient String name;
    private transient volatile T[] enumConstants;
    private transient volatile Map<String, T> enumConstantsByName;

    private Class() {}

    @Override
    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ").concat(getName());
    }

    public String getName() {
        String known = name;
        return known != null ? known : (name = findName());
    }

    /** An array class may have been made at run time, and then the image lacks its name. */
    private String findName() {
        if (isArray()) return "[".concat(getComponentType().descriptor());
        return Strings.fromImage(ClassInfo.name(info));
    }

    public String descriptorString() {
        return descriptor().replace('.', '/');
    }

    private String descriptor() {
        if (isArray()) return getName();
        if (!isPrimitive()) return "L" + getName() + ";";
        if (getName().equals("long")) return "J";
        if (getName().equals("boolean")) return "Z";
        return String.valueOf((char) (getName().charAt(0) - 'a' + 'A'));
    }

    public String getSimpleName() {
        if (isArray()) return getComponentType().getSimpleName().concat("[]");
        return Strings.fromImage(ClassInfo.simpleName(info));
    }

    @Override
    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName().concat("[]") : getName();
    }

    public String getCanonicalName() {
        if (isAnonymousClass() || isLocalClass() || isHidden()) return null;
        Class<?> base = isArray() ? getComponentType() : getEnclosingClass();
        if (base == null) return getName();
        String baseName = base.getCanonicalName();
        if (baseName == null) return null;
        return isArray() ? baseName + "[]" : baseName + "." + getSimpleName();
    }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        if (isPrimitive()) return "java.lang";
        return getName().substring(0, Math.max(getName().lastIndexOf('.'), 0));
    }

    public Package getPackage() {
        return isArray() || isPrimitive() ? null : Package.named(getPackageName());
    }

    /** Whether HotSpot would find this class in the module java.base. */
    public boolean isInJavaBase() {
        return isArray() ? getComponentType().isInJavaBase() : ClassInfo.isInJavaBase(info);
    }

    public int getModifiers() {
        return ClassInfo.modifiers(info);
    }

    public boolean isInterface() {
        return Modifier.isInterface(getModifiers());
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isPrimitive() {
        return ClassInfo.isPrimitive(info);
    }

    public boolean isAnnotation() {
        return (getModifiers() & ANNOTATION) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & SYNTHETIC) != 0;
    }

    public boolean isEnum() {
        return (getModifiers() & ENUM) != 0 && getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return getSuperclass() == Record.class;
    }

    public boolean isAnonymousClass() {
        return ClassInfo.isAnonymous(info);
    }

    public boolean isLocalClass() {
        return ClassInfo.isLocal(info);
    }

    public boolean isMemberClass() {
        return getDeclaringClass() != null;
    }

    public boolean isHidden() {
        return ClassInfo.isHidden(info);
    }

    public Class<?> getEnclosingClass() {
        return ClassInfo.enclosing(info);
    }

    public Class<?> getDeclaringClass() {
        return isAnonymousClass() || isLocalClass() ? null : getEnclosingClass();
    }

    @SuppressWarnings("unchecked")
    public Class<? super T> getSuperclass() {
        return (Class<? super T>) ClassInfo.superclass(info);
    }

    public Class<?>[] getInterfaces() {
        int count = 0;
        while (ClassInfo.superinterface(info, count) != null) count++;
        Class<?>[] interfaces = new Class<?>[count];
        for (int i = 0; i < count; i++) interfaces[i] = ClassInfo.superinterface(info, i);
        return interfaces;
    }

    public Class<?> getComponentType() {
        return ClassInfo.component(info);
    }

    public Class<?> componentType() {
        return getComponentType();
    }

    public Class<?> arrayType() {
        if (this == ClassInfo.voidClass()) throw new IllegalArgumentException();
        Class<?> arrayClass = ClassInfo.arrayClass(info);
        if (arrayClass == null) throw new OutOfMemoryError("no room for another array class");
        return arrayClass;
    }

    public boolean isInstance(Object object) {
        return object != null && isAssignableFrom(object.getClass());
    }

    public boolean isAssignableFrom(Class<?> other) {
        return this == other || ClassInfo.isSubtype(other.info, info);
    }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException(
                "Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    @SuppressWarnings("unchecked")
    public <U> Class<? extends U> asSubclass(Class<U> supertype) {
        if (supertype.isAssignableFrom(this)) return (Class<? extends U>) this;
        throw new ClassCastException(toString());
    }

    public ClassLoader getClassLoader() {
        return null;
    }

    ClassLoader getClassLoader0() {
        return null;
    }

    public URL getResource(String name) {
        return ClassLoader.getSystemResource(resourcePath(name));
    }

    public InputStream getResourceAsStream(String name) {
        return ClassLoader.getSystemResourceAsStream(resourcePath(name));
    }

    private String resourcePath(String name) {
        if (name.startsWith("/")) return name.substring(1);
        String folder = getPackageName().replace('.', '/');
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    public T[] getEnumConstants() {
        T[] shared = getEnumConstantsShared();
        return shared == null ? null : shared.clone();
    }

    T[] getEnumConstantsShared() {
        if (enumConstants == null && isEnum()) ClassInfo.loadEnumConstants(info);
        return enumConstants;
    }

    Map<String, T> enumConstantDirectory() {
        if (enumConstantsByName == null) {
            if (!isEnum()) throw new IllegalArgumentException(getName() + " is not an enum class");
            Map<String, T> byName = new HashMap<>();
            for (T constant : getEnumConstantsShared()) {
                byName.put(((Enum<?>) constant).name(), constant);
            }
            enumConstantsByName = byName;
        }
        return enumConstantsByName;
    }

    /** What the wrapper classes initialise their TYPE with. */
    static Class<?> getPrimitiveClass(String name) {
        Class<?> arrayClass = switch (name) {
            case "boolean" -> boolean[].class;
            case "byte" -> byte[].class;
            case "char" -> char[].class;
            case "short" -> short[].class;
            case "int" -> int[].class;
            case "long" -> long[].class;
            case "float" -> float[].class;
            case "double" -> double[].class;
            default -> null;
        };
        return arrayClass == null ? ClassInfo.voidClass() : arrayClass.getComponentType();
    }
}
