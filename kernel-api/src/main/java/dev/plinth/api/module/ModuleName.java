package dev.plinth.api.module;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.osgi.service.component.annotations.ComponentPropertyType;

/** The name of a {@link KernelModule}: what follows {@code ~system/}. */
@ComponentPropertyType
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ModuleName {
    /** The service property that this annotation sets. */
    String PROPERTY = "module.name";

    /** Such as {@code UserIdentity}. */
    String value();
}
