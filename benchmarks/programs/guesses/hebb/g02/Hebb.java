import java.io.*;
import java.nio.file.*;
import java.util.Base64;
import java.util.zip.InflaterInputStream;

public class Hebb {
    static final String NET = "eNq1mc2OHMkNhO96igZ0M1BGJRlkVR58WNvvYfjgw8rwD6BZrPftXcmPvdvSambaCxgSkj2azigyycggS5/H979/+c/LH8Zt"
        + "Gx9sLb4W3caHWB9yLcdazrXMtYz9+u2oHcPWx9oyVGvtGrVtHOuXtW/M66Pt9RAeVc8yX/9cG602Wm20tdFqo9UTfT3Ra6Pj"
        + "ZD3Sl5teG702+tro51rWA7W2aayldmk9TvU41S7VLlV8qudp7Yu1L+pxURujHhe1M2pn5PrKelzUvig/syLM2pm1M9cjP76M"
        + "T33KXx7y9vYpb/dj/vjZvn8AWPvvOfpy8zf2jnrgWDt+TtFDhraHFG2Vo4cUVYa291P0S4YqQZWfr9NT2dkqPVvlZ6sEbZWh"
        + "rVL0/8tQJajyU+mp7FRy1uG+2KdHDvyG7PivSfSYny93v5IeKPR+erZn87N9naDtFQ5t/1uWnibSVnnaKlHv52l7oNKrmfJP"
        + "3zzo5zOl13j0rd2/ytQrd937RHrzriNR79915Onru+5NMm2Vpley9H6SHnK0vUqmx7uukqRPv0VSfknSj/cU3Tb7MG52W6vz"
        + "g+qHuO3XmrUetZ61zlovsDLjMgaKFYqBYoVihWKFYoVihWKFYqAYKL5QdBmrH7xW1RoL0S+UMgfmxEzMCq5suaJbG8M4RphY"
        + "z9GCW+bAnJiJWXBly6cALirAuNDWKv5pBRgVYFSAUQFGBRgEGAR41XCtVusV27WqPl/A15q1HrWetc5aL4wyV5aulLJarV6r"
        + "ar0cutas9aj1rHXWemGUuZK7FOx66vWE+uz1WbUuP87y4yw/zvLjLD9O/DjxY3IikwOe5cksT2adyKwTmXUis05k1olMTmRy"
        + "IqvJuZxYwPzkGGGWO5dJzIE5MRNTPi27nBrj1sYwjhFmndAYdURj1BmNUYc0Rp3SGBzTGJzTuovWTiPI0ZU9KO1BbQ+Ke1Dd"
        + "g/Ie1PfoAh9d4as/wKyjH9T4oMiHE64TrhOuE64Trne43uEKOHF6qpIaAk7ACTgBJ+AEnBpODddVPijzQZ2PLvRBpQ9KfVDr"
        + "g2IfVPvoch9d74OCH1T8SMJdNa9lyj+qflD2g7ofFP7oyh9d+qvTXTsP4A7gDsI9gDuAO4A7gDuAOxruaLjz1sYwjhGmiuWk"
        + "WE6K5aRYTorl7GI5u1jmrU15N/Fu4t3Eu4l3E+8m3k28m+3dxLulbHWN7lyqe9+qO9fqzr26c7Hu3Kw7V+vO3br35br3HQ03"
        + "DG4Y3DC4YXDD4IbBDYMbBjesuWHNDbvf+X3pG3hGsVjf+33x983fV3/f/ffLv7mxlHshOGQz74AdDx1AB9ABdAAdQG9Ab0AB"
        + "KBwUDgo4EbAIWAQsAhYBqwNWBxzAQQ6DHBbABXABXAAXwAVw0XDRcAlcApfAJXAJXAKXwCVwCVw2XDYcumAIgx19eEen4+D0"
        + "Dk7v4PQOTu/g9I4+vaNPD5Gws8rZkAk7i7uGUBhKYUiFoRWGWFirhbVcWOuFTRxEMGy2f2iGIRqGahiyYeiGtXBYK8dq4DCG"
        + "8eodkA7fu2PYu2XYu2fYu2nYu2vY723D3n3DGq4WwKgb2gddyAB1VNg+KmwfFbaPCttHhe2DsH0Q9hrT1k4DzoAz4Aw4A86A"
        + "M+AMOGs4azj0w9EP7x6pmyT0w9EPRz8c/XD0w1s/vPXDYYjDEO8uybtNclVSXJUUVyXFVUlxVVJcJMXVSYlbG8M4ZhWNB/4F"
        + "/gX+Bf4F/kX7F+1fUjQOSRySeLZ/iX+Jf4l/iX+Jf9n+ZfsHS/zgjvGmidNCOSxxWOKwxGGJwxJvlnizZL0FWbHBEoclTjfl"
        + "sMRhicMShyUOS7xZ4s0SR0McDXE0xNEQR0McDXE0xNEQR0O8NcRbQ0R3JTgiuitBEdFdie5KdFeiuxLdlbq7UndX6x3PghvA"
        + "wQ3BDcENwQ3BDcENwQ01N9TcUCuIUBB1dyW6K6EgQkGEgggFEQqiVhC1ggh2iAFCsEOLHauT7yFCPUWoxwj1HKEeJHSfJPTz"
        + "KEGXJbosCVhVUYsuS3RZossSXZbostRdlrrLEjoidEToiNARoSNCR4SOCB0ROqLWEbWOCB0RFBEUEToidEToiNARoSNCR9Q6"
        + "otYRwRChI2LCEPwQM4YYMsSUIcYMMWeoBw31pCFURPBD8EOoiOCH4Ifgh+CH4IeaH2p+rLdSGMNQMa0iQkWEiggVESoiVESt"
        + "ImoVWW+41ixHkxXdZMXesx1dVtBlBV1W0GUFXVZ0lxXdZUUP1DG4YoI+K+izgqE6mKqDsTqYq4PBOnqyjh6tgxkkIEnQZgUc"
        + "CauEhFVCwiohYZWQsEpIGAkJIyFBlxUOnANHjxUOnAPnwDlwDpw3nDcc3Ai4EXAj4EbAjYAbATcCbgTciOZGNDcCbkTP2T1o"
        + "w42AGwE3Am4E3Ai4Ec2NaG4E80cwfwTzRyQXQiQXQiQXQiQXQiQXQiQXQmRfCJF9Iaw3NAuIOSQOWo9gEImjYY+GPRr2aNij"
        + "YY877HGHPW93W9GfXYxMJHFSOielc1I6J6VzUjpnl87ZpTN5oRLISSAngZzEbD9n+znbz9l+zvZz3v2c7WfuwCaykshKIivZ"
        + "nVd255XdeWV3XtmdV947r7x3XtnMSQaUhDg5oGLCnIQ5CXMS5iTMyWZONnOy9SWhTkKd7Akl0ZdEXxJ9SfQl0ZdsfcnWl/W/"
        + "DOudDfqS6EvSfSXdV9J9Jd1X0n0l3Vd295XdfX386S//+uGl3sL9/XZ9+vcPL59v//zrP/72oU7izb/f1Su/t7/2x3oj+PbX"
        + "/lSvdd/+2p/rheJ7OPmEz8cTzzqfiGs+8Z161/new8YzJ13/d/Be+MOfeZyeQVp3YH/lyz+/44XKw3O+/O1/AVA7gpo=";

    public static void main(String[] args) throws IOException {
        InputStream in = new InflaterInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(NET)));
        for (String part : new String(in.readAllBytes()).split("#")) {
            String[] pair = part.split("=");
            Files.writeString(Path.of(pair[0]), pair[1]);
        }
    }
}
