"""The fixed words that hearsay puts inside a page, in the page's language where the table has it."""

from dataclasses import dataclass

_VIETNAMESE = {
    # Cards
    "Recomputed": "Đã tính lại",
    "Read from a file": "Đọc từ tệp",
    "Quoted": "Trích dẫn",
    "Arithmetic": "Phép tính",
    "Locked": "Đã khóa",
    "Failed": "Không khớp",
    "Worked out from numbers that the author gave. It rests on no file.": (
        "Tính từ các số do tác giả đưa ra, không dựa trên tệp nào."
    ),
    "Its file was absent from this build, so it was compared with a value recorded earlier.": (
        "Lần dựng trang này thiếu tệp nguồn, nên con số được so với giá trị đã ghi trước đó."
    ),
    "Behind the quote:": "Nguồn của trích dẫn:",
    "Other inputs ({})": "Đầu vào khác ({})",
    "And {} more, listed on the evidence pages.": "Còn {} nguồn nữa, xem ở các trang bằng chứng.",
    "One of {} figures there. The check cannot tell which one is meant.": (
        "Một trong {} con số ở đó. Phép kiểm tra không biết được tác giả nói đến số nào."
    ),
    "All digits": "Đủ chữ số",
    "Whole formula": "Toàn bộ công thức",
    "true": "đúng",
    "false": "sai",
    "passed": "đạt",
    "failed": "không đạt",
    "not run": "chưa chạy",
    "undecided": "chưa phân định",
    "margin": "biên",
    "{}: {} of {} rules passed": "{}: đạt {} trên {} quy tắc",
    "not checked": "chưa kiểm tra",
    "latest": "mới nhất",
    "at {}": "tại {}",
    "In the glossary": "Xem bảng thuật ngữ",
    # Library pages
    "Rendered from": "Dựng từ",
    "dated": "ngày",
    "Its figures are checked against the files as of commit": "Các con số được đối chiếu với các tệp tại commit",
    # The overview
    "Overview": "Tổng quan",
    "Read on": "Đọc tiếp",
    "Reports": "Báo cáo",
    "Latest reports": "Báo cáo mới nhất",
    "{} more": "Thêm {}",
    "Figures checked: {}": "Số con số đã kiểm tra: {}",
    "See the evidence": "Xem bằng chứng",
    "Each underlined figure links to its source, and is checked against it whenever this site is built.": (
        "Mỗi con số gạch chân dẫn đến nguồn của nó, và được đối chiếu với nguồn mỗi lần dựng trang."
    ),
    # Diagrams
    "Diagram": "Sơ đồ",
    "This diagram has a mistake, so it is not drawn.": "Sơ đồ này có lỗi nên không được vẽ.",
    "Checked:": "Đã kiểm tra:",
    "Drawn from": "Vẽ theo",
    "Mermaid source": "Mã nguồn Mermaid",
    # Calculators and explorers
    "Try it": "Thử xem",
    "Reset": "Đặt lại",
    "Formulas": "Công thức",
    "Values changed": "Đã đổi giá trị",
    "The page's value is {}.": "Giá trị của trang là {}.",
    "Type a number, such as {}.": "Hãy nhập một số, ví dụ {}.",
    "Type a number from {} to {}.": "Hãy nhập một số từ {} đến {}.",
    "Type {} or more.": "Hãy nhập từ {} trở lên.",
    "Type {} or less.": "Hãy nhập từ {} trở xuống.",
    "This box is in percent.": "Ô này tính theo phần trăm.",
    "{} snaps to {}, the next threshold that this page holds.": "{} được đưa về {}, ngưỡng kế tiếp mà trang này có.",
    "Log-likelihood ratio": "Log tỉ số hợp lý",
    "Probability": "Xác suất",
    "Posterior probability": "Xác suất hậu nghiệm",
    "on a log-odds scale": "theo thang log-odds",
    "higher means {}": "càng cao càng nghiêng về {}",
    "These scores come from the formula below, so they may not be on the scale of the files that it reads.": (
        "Các điểm số này tính theo công thức bên dưới, nên có thể không cùng thang với các tệp nguồn."
    ),
    "Where to put the threshold": "Đặt ngưỡng ở đâu",
    "Negatives": "Mẫu âm",
    "Positives": "Mẫu dương",
    "false alarms in": "báo động giả trong",
    "misses in": "lần bỏ sót trong",
    "Misses, %": "Bỏ sót, %",
    "False alarms, %": "Báo động giả, %",
    "Threshold": "Ngưỡng",
    "Bayes threshold": "Ngưỡng Bayes",
    "Jump to the optimum": "Đến điểm tối ưu",
    "Prior of positives": "Tiên nghiệm của lớp dương",
    "Cost of a false alarm": "Chi phí một báo động giả",
    "Cost of a miss": "Chi phí một lần bỏ sót",
    "Named cost": "Bộ chi phí",
    "The DET curve, with the threshold's point. The equal error rate is {}.": (
        "Đường cong DET và điểm ứng với ngưỡng. Tỉ lệ lỗi cân bằng là {}."
    ),
    "The Bayes threshold is on a log-likelihood ratio, not on these scores.": (
        "Ngưỡng Bayes áp dụng cho log tỉ số hợp lý, không phải cho các điểm số này."
    ),
    "The Bayes threshold holds if the scores are calibrated {}.": (
        "Ngưỡng Bayes đúng nếu điểm số đã được hiệu chỉnh thành {}."
    ),
    "log-likelihood ratios": "log tỉ số hợp lý",
    "probabilities without the prior": "xác suất chưa tính tiên nghiệm",
    "posteriors under this prior": "xác suất hậu nghiệm theo tiên nghiệm này",
    # Charts
    "Data": "Dữ liệu",
    "From": "Từ",
    "To": "Đến",
    "Value": "Giá trị",
    "Score": "Điểm số",
    "Density": "Mật độ",
    "False-alarm rate": "Tỉ lệ báo động giả",
    "Miss rate": "Tỉ lệ bỏ sót",
    "Hit rate": "Tỉ lệ phát hiện",
    "Normalised cost": "Chi phí chuẩn hóa",
    "DET curve": "Đường cong DET",
    "ROC curve": "Đường cong ROC",
    "Histogram": "Biểu đồ tần suất",
    "Cost curve": "Đường chi phí",
    "Line chart": "Biểu đồ đường",
    "Bar chart": "Biểu đồ cột",
    "of {}": "của {}",
    "against {}": "theo {}",
    "{} at {}": "{} tại {}",
    "lowest {}, highest {}": "thấp nhất {}, cao nhất {}",
}
_TABLES = {"vi": _VIETNAMESE}


@dataclass
class Translator:
    lang: str  # that the words come out in, for the `lang` attribute around them
    table: dict[str, str]

    def __call__(self, english: str, *values: object) -> str:
        text = self.table.get(english, english)
        return text.format(*values) if values else text


def words_in(lang: str) -> Translator:
    language = lang.lower().replace("_", "-").partition("-")[0]
    return Translator(language, _TABLES[language]) if language in _TABLES else Translator("en", {})
