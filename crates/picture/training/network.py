"""The network that reads one cell, and its ONNX file. src/network.rs feeds it the same way."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

INPUT = 32
WRITTEN = 10
"""Outputs 0 to 9 are for empty and the digits. This one is for handwriting."""
UPRIGHT = 11


def normalised(cells: torch.Tensor) -> torch.Tensor:
    """The constant keeps the grain of an empty cell from growing into ink."""
    centred = cells - cells.mean((2, 3), keepdim=True)
    return centred / (centred.square().mean((1, 2, 3), keepdim=True).sqrt() + 5)


def build() -> nn.Sequential:
    def layer(inputs: int, outputs: int, kernel: int = 3) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, kernel, padding=int(kernel == 3), bias=False)
        return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]

    layers = [*layer(3, 16), nn.MaxPool2d(2), *layer(16, 40), nn.MaxPool2d(2), *layer(40, 64), *layer(64, 64)]
    layers += [nn.MaxPool2d(2), *layer(64, 96), *layer(96, 128, 4), nn.Conv2d(128, 12, 1), nn.Flatten()]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def export(network: nn.Sequential, path: Path) -> None:
    """Folds each batch norm into its convolution, and stores a weight in one byte."""
    nodes, constants, flow = [], [], "cells"
    layers = list(network.eval())
    for index, layer in enumerate(layers):
        name = f"layer{index}"
        if isinstance(layer, nn.Conv2d):
            if isinstance(layers[index + 1], nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, layers[index + 1])
            weight = layer.weight.detach().contiguous().numpy()
            scale = np.abs(weight).max((1, 2, 3)) / 127
            arrays = {"bytes": np.round(weight / scale[:, None, None, None]).astype(np.int8), "scale": scale}
            arrays["bias"] = layer.bias.detach().numpy()
            constants += [numpy_helper.from_array(array, name + role) for role, array in arrays.items()]
            shape = {"kernel_shape": layer.kernel_size, "pads": layer.padding * 2}
            nodes += [
                helper.make_node("DequantizeLinear", [name + "bytes", name + "scale"], [name + "weight"], axis=0),
                helper.make_node("Conv", [flow, name + "weight", name + "bias"], [name], **shape),
            ]
        elif isinstance(layer, nn.ReLU):
            nodes.append(helper.make_node("Relu", [flow], [name]))
        elif isinstance(layer, nn.MaxPool2d):
            nodes.append(helper.make_node("MaxPool", [flow], [name], kernel_shape=[2, 2], strides=[2, 2]))
        else:
            continue
        flow = name
    inputs = [helper.make_tensor_value_info("cells", TensorProto.FLOAT, ["count", 3, INPUT, INPUT])]
    outputs = [helper.make_tensor_value_info(flow, TensorProto.FLOAT, ["count", 12, 1, 1])]
    graph = helper.make_graph(nodes, "cell", inputs, outputs, constants)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)]), path)
