package jobcon.spec.cart;

/** A job kind's entry in the job controller's table.
 * @param sprites the adjacent sprite slots that a job of this kind takes; 0 for a resident */
public record JobKind(int id, int entry, int sprites, int group) {
    public boolean resident() {
        return sprites == 0;
    }
}
