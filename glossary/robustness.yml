shortcut:
  definition: A cue that predicts the label in the training data for a reason that will not hold elsewhere.
  languages:
    vi:
      term: đường tắt
      definition: Dấu hiệu giúp đoán đúng nhãn trên dữ liệu huấn luyện nhờ một mối liên hệ không còn đúng ở nơi khác.

encoder:
  definition: The part of a model that turns audio into the representation that a classifier reads.
  languages:
    vi: {term: bộ mã hóa, definition: Phần của mô hình biến âm thanh thành biểu diễn để bộ phân loại sử dụng.}

DOSS:
  definition: A way to cap or weight the domains of a training set so that the large ones do not drown the small.
  languages:
    vi: Cách áp trần hoặc đặt trọng số cho các miền trong tập huấn luyện để miền lớn không lấn át miền nhỏ.

gradient reversal:
  definition: A layer that passes its input on unchanged, and turns the gradient round on the way back.
  languages:
    vi: {term: đảo gradient, definition: Lớp giữ nguyên đầu vào khi truyền xuôi và đổi dấu gradient khi truyền ngược.}

ERM:
  definition: Empirical risk minimisation, which is training to lower the mean loss over all examples.
  languages:
    vi: Cực tiểu hóa rủi ro thực nghiệm, tức huấn luyện để giảm mất mát trung bình trên mọi mẫu.

Group DRO:
  definition: Distributionally robust optimisation over groups, which is training to lower the worst group's mean loss.
  languages:
    vi: Tối ưu bền vững theo nhóm, tức huấn luyện để giảm mất mát trung bình của nhóm kém nhất.

KL divergence:
  definition: A measure of how far one distribution is from another. It changes when the two are swapped.
  languages:
    vi: {term: phân kỳ KL, definition: Thước đo độ chênh giữa hai phân phối. Giá trị của nó phụ thuộc vào thứ tự của hai phân phối.}
