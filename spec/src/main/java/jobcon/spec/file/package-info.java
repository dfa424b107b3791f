/**
 * Reading and replacing users' files, the same way in every tool. The only part of spec that touches a disk.
 */
@NullMarked
package jobcon.spec.file;

import org.jspecify.annotations.NullMarked;
