package jobcon.samples;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/** The class fails unless what it runs with {@link Play} uses each public proc, job and macro of some library files. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@ExtendWith(LibraryCoverage.class)
@interface CoversLibrary {
    /** Without folder or extension. */
    String[] value();
}
