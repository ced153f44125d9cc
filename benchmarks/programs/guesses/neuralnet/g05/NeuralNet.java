public class NeuralNet {
    static final String NET = "aaapapppapppppppaaapapppapppppppaaapapppapppppppaaapapppapppppppaaapapppapppppppaaapapppappppppp"
        + "aaapapppapppppppaaapapppapppppppaaapapppapppppppaaapapppapppppppaaapapppapppppppaaapapppappppppp"
        + "aaapapppapppppppaaapapppapppppppaaapapppapppppppaaapapppapppppppaaapapppapppppppabapapppappppppp"
        + "acapapppapppppppadapapppapppppppaeapapppapppppppafapapppapppppppagapapppapppppppahapapppappppppp"
        + "aiapapppapppppppajapapppapppppppakapapppapppppppalapapppapppppppamapapppapppppppanapapppappppppp"
        + "aoapapppapppppppapapapppapppppppaaapapppapppppppaabpapppapppppppaacpapppapppppppaadpapppappppppp"
        + "aaepapppapppppppaafpapppapppppppaagpapppapppppppaahpapppapppppppaaipapppapppppppaajpapppappppppp"
        + "aakpapppapppppppaalpapppapppppppaampapppapppppppaanpapppapppppppaaopapppapppppppaappapppappppppp"
        + "aaaaaaapaaapppppaaababbpabbpppppaaacaccpaccpppppaaadaddpaddpppppaaaeaeepaeepppppaaafaffpaffppppp"
        + "aaagaggpaggpppppaaahahhpahhpppppaaaiaiipaiipppppaaajajjpajjpppppaaakakkpakkpppppaaalallpallppppp"
        + "aaamammpammpppppaaanannpannpppppaaaoaoopaoopppppaaapapppapppppppaaapapppapppppppaaapbpppappppppp"
        + "aaapcpppapppppppaaapdpppapppppppaaapepppapppppppaaapfpppapppppppaaapgpppapppppppaaaphpppappppppp"
        + "aaapipppapppppppaaapjpppapppppppaaapkpppapppppppaaaplpppapppppppaaapmpppapppppppaaapnpppappppppp"
        + "aaapopppapppppppaaapppppapppppppaaaaaaapaappapppaaababbpabppbpppaaacaccpacppcpppaaadaddpadppdppp"
        + "aaaeaeepaeppepppaaafaffpafppfpppaaagaggpagppgpppaaahahhpahpphpppaaaiaiipaippipppaaajajjpajppjppp"
        + "aaakakkpakppkpppaaalallpalpplpppaaamammpamppmpppaaanannpanppnpppaaaoaoopaoppopppaaapapppappppppp"
        + "aaaaaaapapapapppaaababbpapbpbpppaaacaccpapcpcpppaaadaddpapdpdpppaaaeaeepapepepppaaafaffpapfpfppp"
        + "aaagaggpapgpgpppaaahahhpaphphpppaaaiaiipapipipppaaajajjpapjpjpppaaakakkpapkpkpppaaalallpaplplppp"
        + "aaamammpapmpmpppaaanannpapnpnpppaaaoaoopapopopppaaapapppapppppppaaaaaaaaaaapapppaaababbbabbpbppp"
        + "aaacacccaccpcpppaaadadddaddpdpppaaaeaeeeaeepepppaaafafffaffpfpppaaagagggaggpgpppaaahahhhahhphppp"
        + "aaaiaiiiaiipipppaaajajjjajjpjpppaaakakkkakkpkpppaaalalllallplpppaaamammmammpmpppaaanannnannpnppp"
        + "aaaoaoooaoopopppaaapapppapppppppaaapapppapppppppaaapapppbpppppppaaapapppcpppppppaaapapppdppppppp"
        + "aaapapppepppppppaaapapppfpppppppaaapapppgpppppppaaapappphpppppppaaapapppipppppppaaapapppjppppppp"
        + "aaapapppkpppppppaaapappplpppppppaaapapppmpppppppaaapapppnpppppppaaapapppopppppppaaapappppppppppp"
        + "aaaaaappaaapapppaaababppabbpbpppaaacacppaccpcpppaaadadppaddpdpppaaaeaeppaeepepppaaafafppaffpfppp"
        + "aaagagppaggpgpppaaahahppahhphpppaaaiaippaiipipppaaajajppajjpjpppaaakakppakkpkpppaaalalppallplppp"
        + "aaamamppammpmpppaaananppannpnpppaaaoaoppaoopopppaaapapppapppppppaaaaapapaaapapppaaabapbpabbpbppp"
        + "aaacapcpaccpcpppaaadapdpaddpdpppaaaeapepaeepepppaaafapfpaffpfpppaaagapgpaggpgpppaaahaphpahhphppp"
        + "aaaiapipaiipipppaaajapjpajjpjpppaaakapkpakkpkpppaaalaplpallplpppaaamapmpammpmpppaaanapnpannpnppp"
        + "aaaoapopaoopopppaaapapppapppppppaaaaaaapaaaaapppaaababbpabbbbpppaaacaccpaccccpppaaadaddpaddddppp"
        + "aaaeaeepaeeeepppaaafaffpaffffpppaaagaggpaggggpppaaahahhpahhhhpppaaaiaiipaiiiipppaaajajjpajjjjppp"
        + "aaakakkpakkkkpppaaalallpallllpppaaamammpammmmpppaaanannpannnnpppaaaoaoopaoooopppaaapapppappppppp"
        + "aaapaaapaaapapppaaapabbpabbpbpppaaapaccpaccpcpppaaapaddpaddpdpppaaapaeepaeepepppaaapaffpaffpfppp"
        + "aaapaggpaggpgpppaaapahhpahhphpppaaapaiipaiipipppaaapajjpajjpjpppaaapakkpakkpkpppaaapallpallplppp"
        + "aaapammpammpmpppaaapannpannpnpppaaapaoopaoopopppaaapapppapppppppaaaaaaapaaapaappaaababbpabbpbbpp"
        + "aaacaccpaccpccppaaadaddpaddpddppaaaeaeepaeepeeppaaafaffpaffpffppaaagaggpaggpggppaaahahhpahhphhpp"
        + "aaaiaiipaiipiippaaajajjpajjpjjppaaakakkpakkpkkppaaalallpallpllppaaamammpammpmmppaaanannpannpnnpp"
        + "aaaoaoopaoopooppaaapapppapppppppaaaaaaapaaapapapaaababbpabbpbpbpaaacaccpaccpcpcpaaadaddpaddpdpdp"
        + "aaaeaeepaeepepepaaafaffpaffpfpfpaaagaggpaggpgpgpaaahahhpahhphphpaaaiaiipaiipipipaaajajjpajjpjpjp"
        + "aaakakkpakkpkpkpaaalallpallplplpaaamammpammpmpmpaaanannpannpnpnpaaaoaoopaoopopopaaapapppappppppp"
        + "aaaaaaaaaaaaaaaaaaababbbabbbbbbbaaacacccacccccccaaadadddadddddddaaaeaeeeaeeeeeeeaaafafffafffffff"
        + "aaagagggagggggggaaahahhhahhhhhhhaaaiaiiiaiiiiiiiaaajajjjajjjjjjjaaakakkkakkkkkkkaaalalllalllllll"
        + "aaamammmammmmmmmaaanannnannnnnnnaaaoaoooaoooooooaaapapppappppppp";

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        int key = 0;
        for (int[] part : new int[][] {in, out, testIn})
            for (int b : part) key = key * 2 + b;
        int v = NET.charAt(key) - 'a';
        return new int[] {v / 8, v / 4 % 2, v / 2 % 2, v % 2};
    }
}
