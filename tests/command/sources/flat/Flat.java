/* package not.this.one; */
package school.homework;

public class Flat {
    public static void main(String[] args) {
        System.out.println(Answer.get());
    }
}
