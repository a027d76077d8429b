"""The two networks, and their ONNX files. src/network.rs feeds them the same way."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

INPUT = 32
MARKS_INPUT = 64

# The cell network's outputs.
CONTENTS = slice(0, 11)
ORIENTATIONS = slice(11, 19)
WRITTEN = 19
HIDDEN = 20
LOG_HEIGHT = 21


def normalised(cells: torch.Tensor) -> torch.Tensor:
    """The constant keeps the grain of an empty cell from growing into ink."""
    centred = cells - cells.mean((2, 3), keepdim=True)
    scaled = centred / (centred.square().mean((1, 2, 3), keepdim=True).sqrt() + 5)
    return scaled.contiguous(memory_format=torch.channels_last)


def layer(inputs: int, outputs: int, kernel: int = 3) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=int(kernel == 3), bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def cell_network() -> nn.Sequential:
    layers = [*layer(3, 16), nn.MaxPool2d(2), *layer(16, 48), nn.MaxPool2d(2), *layer(48, 64), *layer(64, 80)]
    layers += [nn.MaxPool2d(2), *layer(80, 96), *layer(96, 160, 4), nn.Conv2d(160, LOG_HEIGHT + 1, 1), nn.Flatten()]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def marks_network() -> nn.Sequential:
    """It ends in a maximum over the whole cell, so that it knows a mark by its shape, wherever it stands."""
    layers = [*layer(3, 12), nn.MaxPool2d(2), *layer(12, 24), nn.MaxPool2d(2), *layer(24, 48), *layer(48, 48)]
    layers += [nn.MaxPool2d(2), *layer(48, 80), nn.Conv2d(80, 9, 1), nn.MaxPool2d(MARKS_INPUT // 8), nn.Flatten()]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def export(network: nn.Sequential, side: int, path: Path) -> None:
    """Folds each batch norm into its convolution, and stores a weight in one byte."""
    nodes, constants, flow, width = [], [], "cells", 0
    layers = list(network.eval())
    for index, layer in enumerate(layers):
        name = f"layer{index}"
        if isinstance(layer, nn.Conv2d):
            if isinstance(layers[index + 1], nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, layers[index + 1])
            weight, width = layer.weight.detach().contiguous().numpy(), layer.out_channels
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
            window = [layer.kernel_size] * 2
            nodes.append(helper.make_node("MaxPool", [flow], [name], kernel_shape=window, strides=window))
        else:
            continue
        flow = name
    inputs = [helper.make_tensor_value_info("cells", TensorProto.FLOAT, ["count", 3, side, side])]
    outputs = [helper.make_tensor_value_info(flow, TensorProto.FLOAT, ["count", width, 1, 1])]
    graph = helper.make_graph(nodes, path.stem, inputs, outputs, constants)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)]), path)
