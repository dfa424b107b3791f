package jobcon.spec.cart;

/**
 * A kind of job, as the job controller knows it.
 *
 * @param sprites the adjacent sprite slots that a job of this kind takes; 0 for a resident
 */
public record JobKind(int id, int entry, int sprites, int group) {
    public boolean resident() {
        return sprites == 0;
    }
}
