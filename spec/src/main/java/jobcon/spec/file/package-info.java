/** Reading and atomic replacement of users' files, shared by every tool. The only package of spec that accesses the disk. */
@NullMarked
package jobcon.spec.file;

import org.jspecify.annotations.NullMarked;
