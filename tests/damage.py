"""A strategy that spoils a text in a few places."""

from hypothesis import strategies as st

NOISE = (
    st.text(max_size=3)
    | st.text("01 -+,;.\n\r\t\"'AB*e9_=\u00b2\u0663\x00", max_size=8)
    | st.sampled_from([*"<>\"'&:[]{}(),;*\n-=/%@", "1e999", "nan", "-1", "2", "++", "[]"])
)


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(0, 4))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(NOISE) + text[start + draw(st.integers(0, 9)) :]
    return text
