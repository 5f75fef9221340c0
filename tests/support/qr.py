"""QR codes read back by OpenCV, from pictures of about a phone camera's detail."""

import cv2
import numpy as np
import pypdfium2

_WIDTH = 1200


def codes_in_pdf(pdf, page=1):
    picture = pypdfium2.PdfDocument(pdf)[page - 1].render(scale=3, grayscale=True)
    return _codes_in(picture.to_numpy())


def codes_in_png(png):
    picture = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE)
    scale = _WIDTH / picture.shape[1]
    return _codes_in(cv2.resize(picture, None, fx=scale, fy=scale))


def _codes_in(picture):
    return sorted(cv2.QRCodeDetectorAruco().detectAndDecodeMulti(picture)[1])
