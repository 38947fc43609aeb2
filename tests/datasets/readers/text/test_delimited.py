def test_late_cells_that_look_like_numbers_keep_their_spelling(read):
    # pandas infers types piece by piece, and this table has several pieces.
    codes = ["north"] * 150_000 + ["007"] * 150_000 + ["TRUE"] * 5
    text = "a,b,c,y\n" + "".join(f"{code},1,2,{i % 9}\n" for i, code in enumerate(codes))
    assert read(text).X["a"].tolist() == codes
