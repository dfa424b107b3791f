package jobcon.ide.service.playtest.search;

final class Tune {
    static final double RENEW = d("renew", 0.5);
    static final double INHERIT = d("inherit", 0.5);
    static final double BROAD = d("broad", 0.12);
    static final int LEN = (int) d("len", 150);

    static double d(String name, double value) {
        return Double.parseDouble(System.getProperty(name, "" + value));
    }
}
